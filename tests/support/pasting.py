"""What happens to a word that is passed on by mail or chat."""


def full_width(text):
    return "".join(chr(ord(char) + 0xFEE0) for char in text)


def as_it_may_arrive(word):
    yield from (f"{before}{word}" for before in ["-", "Bomber - ", "Bomber\u2014", "try this\u2014", "\u95a2\u5361"])
    yield from (f"{word}{after}" for after in ["-", "\u2014come", " - 2027", "\u2014bomber", "\nok"])
    yield from (f"Bomber - here is the thing that I promised you: {mark}{word}{mark}" for mark in "_*`")
    yield f"Here\uff1a{full_width(word)}\u3002"
    yield f"Here: {full_width(word)}".replace("\uff0d", "\u30fc")
    yield from (f"Here: {unseen.join(word)} ok" for unseen in "\u00ad\u200b\u200d\u2060\u202c\ufeff\ufe0f")
    for at in range(1, len(word)):
        yield from (f"Here: {word[:at]}{wrap}{word[at:]} ok" for wrap in ["\n", " \r\n> > ", "-\n  "])
