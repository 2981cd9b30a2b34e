package app.lote.model.naming;

/**
 * A word of a name, or a number with its unit.
 *
 * @param text as it is written, in lower case and with no accents, spaces or hyphens
 * @param meaning the same for all spellings and languages: {@code 0,5KG} and {@code 500 g} have one
 * @param number as it is written, without its unit; empty if it has none
 */
record Word(Kind kind, String text, String meaning, String number) {
    enum Kind {
        PLAIN,
        /** Says nothing about the goods, as "of" and "with". */
        FILLER,
        /** Makes other goods of one model number, as "refill" and "compatible". */
        VARIANT,
        COLOUR,
        /** Of clothes, or in words. */
        SIZE,
        /** Letters with digits, or many digits. */
        MODEL,
        NUMBER,
        /** How many there are in the package. */
        COUNT,
        MASS,
        VOLUME,
        LENGTH,
        INCHES,
        BYTES,
        WATTS,
        VOLTS
    }

    Word(Kind kind, String text) {
        this(kind, text, text, "");
    }

    boolean means(Word other) {
        return kind == other.kind && meaning.equals(other.meaning);
    }

    /** Whether it is the start of the other, or some of its consonants, as "choc" and "mrg" are of chocolate and morango. */
    boolean abbreviates(Word other) {
        String full = other.text;
        if (kind != Kind.PLAIN
                || text.length() < 3
                || text.length() >= full.length()
                || text.charAt(0) != full.charAt(0)
                || other.kind == Kind.MODEL) {
            return false;
        }
        if (full.startsWith(text)) {
            return true;
        }
        int at = 0;
        for (int i = 1; i < text.length() && at >= 0; i++) {
            boolean innerVowel = i < text.length() - 1 && "aeiou".indexOf(text.charAt(i)) >= 0;
            at = innerVowel ? -1 : full.indexOf(text.charAt(i), at + 1);
        }
        return at >= 0;
    }
}
