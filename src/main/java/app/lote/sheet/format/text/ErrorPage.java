package app.lote.sheet.format.text;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Recognises what a web server prints when the script that writes a list fails midway. The status was sent before that,
 * so the download looks successful.
 */
public final class ErrorPage {
    private static final String PHP_LEVEL = "(?:fatal error|parse error|warning|notice|deprecated|strict standards)";

    /** Too specific for a product's text, so it counts wherever it starts. */
    private static final Pattern MESSAGE = Pattern.compile(String.join(
            "|",
            // PHP and its frameworks
            "(?i:(?:fatal|parse) error</b>:|<br ?/?>\\s{1,2}<b>" + PHP_LEVEL + "</b>:  )",
            "\\.(?:php|phtml|inc)(?:(?:</b>)? on line |:\\d|\\(\\d{1,6}\\):)|</b> on line <b>\\d|in Unknown on line",
            "xdebug-error|A PHP Error was|critical error on (?:this|your) website|SQLSTATE\\[",
            // .NET, Java, Python, Node.js and classic ASP
            "[a-z]\\.(?:[A-Z]\\w{0,60})?Exception\\b|Exception in thread |Unhandled exception|Server Error in '",
            "Traceback \\(most recent call|\\.[cm]?js:\\d{1,6}:\\d| error '800\\w{5}'",
            // The pages of servers and gateways
            "(?i:<(?:title|h[12])[^<>]{0,80}>[^<]{0,80}?(?:\\b(?:erro[rs]?|erreur|fehler|exception)\\b|unavailable"
                    + "|bad gateway|timed?[ -]?out|maintenance\\s*<|http status|forbidden|not found))",
            "(?i:\\b5\\d\\d\\W{1,3}(?:internal server|bad gateway|service (?:temporarily )?unav|gateway time))",
            "Internal Server Error|\\{\\s*\"(?:errors?|exception)\"\\s*:"));

    /** A line that no list has, or a page that starts in the middle of a cell. */
    private static final Pattern LINE = Pattern.compile(
            "(?im)^\\s{0,20}(?:(?:php )?(?:fatal|parse) error:|stack trace:|at [\\w$.<>`/]{3,200} ?\\(.{0,300}(?::\\d{1,6}\\)|\\.cs:line \\d)"
                    + "|</?(?:!doctype|html|head|body|br|b|div|pre|h\\d|table|font|script|style)\\b)");

    private static final Pattern PAGE_AFTER_TEXT = Pattern.compile("(?i)\\A[^<]+<(?:!doctype html|html[\\s>])");

    private ErrorPage() {}

    public static Failure cutOff() {
        return Failure.of(Reason.BAD_FILE, "format.text.error-page");
    }

    public static boolean showsIn(CharSequence text) {
        return MESSAGE.matcher(text).find();
    }

    /**
     * @param cells of a row of separated text. Those in quotes are left empty, as the list's own writer made them
     * @param shortRow whether it has fewer cells than a product, so that it does not start with a description in HTML
     */
    static boolean showsInRow(String[] cells, boolean shortRow) {
        return (shortRow && LINE.matcher(cells[0]).find())
                || showsIn(String.join(",", cells))
                || Stream.of(cells)
                        .anyMatch(cell -> PAGE_AFTER_TEXT.matcher(cell).find());
    }
}
