"""Replaces PyInstaller's usual hook for Babel, which bundles the data of a thousand locales."""

from PyInstaller.utils.hooks import collect_data_files

from bomber.language.codes import LANGUAGE_NAMES

# The data is pickled, and names these modules.
hiddenimports = ["babel.dates", "babel.localedata", "babel.numbers", "babel.plural"]
# A pack's .po file may name any region of a language.
languages = {code.partition("_")[0] for code in LANGUAGE_NAMES}
locales = ["root", *languages, *(f"{language}_*" for language in languages)]
datas = collect_data_files("babel", includes=["global.dat", *(f"locale-data/{locale}.dat" for locale in locales)])
