package app.lote.sheet.format.pdf;

/**
 * Text that a page draws in one go, with no gap much wider than a space. It is never split. Places are in points, from
 * the top left corner of the page as it is read.
 *
 * @param size that of its font
 */
record Run(String text, TextKind kind, float left, float right, float baseline, float size, String font) {
    private static final float SAME_SIZE = 0.06f;

    Run(String text, float left, float right, float baseline, float size, String font) {
        this(text, TextKind.of(text), left, right, baseline, size, font);
    }

    float middle() {
        return (left + right) / 2;
    }

    /** The point that tells its column. Words start in their own, wherever they end. */
    float place() {
        return isNumber() ? middle() : Math.min(middle(), left + size);
    }

    float width() {
        return right - left;
    }

    /** How far it reaches over that stretch of the page's width; negative for the gap between them. */
    float overlap(float from, float to) {
        return Math.min(right, to) - Math.max(left, from);
    }

    float overlap(Run other) {
        return overlap(other.left, other.right);
    }

    boolean isNumber() {
        return kind != TextKind.WORDS;
    }

    boolean isPrice() {
        return kind == TextKind.PRICE;
    }

    boolean hasSizeOf(Run other) {
        return Math.abs(size - other.size) <= size * SAME_SIZE;
    }

    boolean hasStyleOf(Run other) {
        return hasSizeOf(other) && font.equals(other.font);
    }

    Run followedBy(Run next, String between) {
        return new Run(
                text + between + next.text,
                Math.min(left, next.left),
                Math.max(right, next.right),
                baseline,
                size,
                font);
    }

    /** It still counts as a number for finding the columns, but cannot be read as one. */
    Run marked() {
        return new Run(text + RunBuilder.UNKNOWN_LETTER, kind, left, right, baseline, size, font);
    }

    Run movedBy(float shift) {
        return new Run(text, kind, left + shift, right + shift, baseline, size, font);
    }
}
