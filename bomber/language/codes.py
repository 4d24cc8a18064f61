"""The languages that the game has."""

import re

ENGLISH, CHINESE, JAPANESE = "en", "zh_CN", "ja"
# Each language's name for itself, by its code.
LANGUAGE_NAMES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pl": "Polski",
    "pt_BR": "Português (Brasil)",
    "tr": "Türkçe",
    "ru": "Русский",
    CHINESE: "简体中文",
    JAPANESE: "日本語",
    "ko": "한국어",
}


def language_code_for(locale: str) -> str | None:
    """Returns the code of the game's language for a locale such as "de_AT.UTF-8" or "zh-Hans", whatever its region."""
    wanted = re.split("[-_.@]", locale.lower())[0]
    return next((code for code in LANGUAGE_NAMES if code.partition("_")[0] == wanted), None)
