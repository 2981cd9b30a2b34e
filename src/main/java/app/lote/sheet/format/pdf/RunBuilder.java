package app.lote.sheet.format.pdf;

import app.lote.sheet.format.SheetLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.ListIterator;

/**
 * Gathers letters into runs, in the order in which a page draws them. Sorting them by place first would mix a name that
 * is too long for its cell with the price that is drawn over it. Distances are in font sizes.
 */
final class RunBuilder {
    static final String UNKNOWN_LETTER = "\ufffd";

    private static final float LEAST_SPACE = 0.15f;
    private static final float WIDEST_SPACE = 0.75f;

    /** Some programs draw no spaces, and only leave room for them. */
    private static final float WIDEST_UNDRAWN_SPACE = 0.4f;

    /** On a page that draws its spaces, any other room parts two cells, as a price from the remark right after it. */
    private static final float WIDEST_GAP = 0.22f;

    /** Such a page may still leave a space out now and then. */
    private static final float WIDEST_GAP_IN_WORDS = 0.33f;

    private static final float MOST_KERNING = 0.25f;
    private static final float MOST_RISE = 0.2f;

    /** So many dots in a row lead the eye from a name to its price, and are a gap. */
    private static final int LEADER_DOTS = 4;

    /** Most boxes are the rules of a table, and too thin to hide any text. */
    private static final float LEAST_COVER_POINTS = 2;

    private final List<Run> runs = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private String font = "";
    private String last = "";
    private float left;
    private float lastLeft;
    private float right;
    private float baseline;
    private float size;
    private float afterSpaces;
    private boolean spaced;
    private boolean drawsSpaces;
    private int dots;
    private int lengthBeforeDots;
    private float rightBeforeDots;
    private int letters;

    void add(String letter, float x, float width, float y, float letterSize, String letterFont) {
        if (letter.isBlank() || Character.isSpaceChar(letter.charAt(0))) {
            spaced = true;
            drawsSpaces = true;
            afterSpaces += Math.abs(x - afterSpaces) < size * WIDEST_GAP ? x + width - afterSpaces : 0;
            return;
        }
        SheetLimit.PDF_PAGE_LETTERS.check(++letters);
        boolean level = Math.abs(y - baseline) <= size * MOST_RISE;
        if (level && letter.equals(last) && Math.abs(x - lastLeft) < width / 3) {
            // Drawn twice, to look bold.
            return;
        }
        float gap = (x - right) / size;
        if (!level || isApart(letter, x) || endsLeader(letter)) {
            endRun();
        }
        countDots(letter);
        if (text.isEmpty()) {
            left = x;
            baseline = y;
            size = Math.max(letterSize, 1);
            font = letterFont;
        } else if (gap > LEAST_SPACE || (spaced && gap > LEAST_SPACE / 3)) {
            text.append(' ');
        }
        text.append(letter);
        last = letter;
        lastLeft = x;
        right = x + width;
        afterSpaces = right;
        spaced = false;
    }

    /**
     * Takes back the text that a box is painted over. A number that is hidden in part is marked, since the rest of it would
     * still be one.
     */
    void cover(float from, float to, float top, float bottom) {
        if (bottom - top < LEAST_COVER_POINTS) {
            return;
        }
        if (!text.isEmpty() && spans(top, bottom, baseline, size) && Math.min(right, to) > Math.max(left, from)) {
            endRun();
        }
        for (ListIterator<Run> each = runs.listIterator(); each.hasNext(); ) {
            Run run = each.next();
            float hidden = spans(top, bottom, run.baseline(), run.size()) ? run.overlap(from, to) : 0;
            float letter = run.width() / run.text().length();
            if (hidden > run.width() - letter / 2) {
                each.remove();
            } else if (hidden > letter / 2 && run.isNumber()) {
                each.set(run.marked());
            }
        }
    }

    /** Whether it reaches over the middle of the line's letters, as a line that strikes them through does not. */
    private static boolean spans(float top, float bottom, float line, float height) {
        return top <= line - height * 0.6f && bottom >= line - height * 0.1f;
    }

    int letters() {
        return letters;
    }

    List<Run> finish() {
        endRun();
        return runs;
    }

    private boolean isApart(String letter, float x) {
        float gap = (x - right) / size;
        boolean words = TextKind.hasLetters(last) && TextKind.hasLetters(letter);
        float widest = words ? WIDEST_GAP_IN_WORDS : WIDEST_GAP;
        return gap > WIDEST_SPACE
                || gap < -MOST_KERNING
                || x - afterSpaces > size * (drawsSpaces ? widest : WIDEST_UNDRAWN_SPACE);
    }

    private static int dotsIn(String letter) {
        return switch (letter) {
            case ".", "_", "·" -> 1;
            case "…" -> 3;
            default -> 0;
        };
    }

    private boolean endsLeader(String letter) {
        return dots >= LEADER_DOTS && dotsIn(letter) == 0;
    }

    private void countDots(String letter) {
        if (dots == 0) {
            lengthBeforeDots = text.length();
            rightBeforeDots = right;
        }
        dots = dotsIn(letter) == 0 ? 0 : dots + dotsIn(letter);
    }

    private void endRun() {
        boolean leader = dots >= LEADER_DOTS;
        String whole = text.substring(0, leader ? lengthBeforeDots : text.length());
        if (!whole.replace(UNKNOWN_LETTER, "").isBlank()) {
            runs.add(new Run(whole, left, leader ? rightBeforeDots : right, baseline, size, font));
        }
        text.setLength(0);
        dots = 0;
    }
}
