package app.lote.sheet.format.html;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import app.lote.model.sheet.ReadOptions;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.file.SheetFile;
import app.lote.sheet.format.text.Dialect;
import app.lote.sheet.format.text.Encoding;
import app.lote.sheet.format.text.Encodings;
import app.lote.sheet.layout.FirstRows;
import app.lote.sheet.layout.HeaderFinder;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/** Settles a web page's encoding, and refuses the login or error page that a download often is instead of the list. */
public final class HtmlPage {
    private static final int START_BYTES = 1 << 16;
    private static final Pattern DECLARED =
            Pattern.compile("(?i)<(?:meta|\\?xml)[^>]{0,200}?(?:charset|encoding)\\s*=\\s*[\"']?([a-z0-9][\\w.:-]*)");
    private static final Pattern TROUBLE = Pattern.compile(
            "(?iu)\\b(40\\d|429|50\\d|err(o|or|eur|ore)|fehler|exception"
                    + "|not found|forbidden|denied|unauthori[sz]ed|unavailable|expir\\w+|log ?[io]n|sign ?in|entrar|iniciar)\\b");

    private HtmlPage() {}

    /** A page has no separator, and the dialect's is never used. */
    public static Dialect dialectOf(SheetFile file, ReadOptions options, long mostBytes, ReadHeartbeat heartbeat)
            throws IOException {
        byte[] start = file.start(START_BYTES);
        Encoding encoding = Encodings.of(file, options.notation().encoding(), declaredIn(start), mostBytes, heartbeat);
        Document top = Jsoup.parse(new String(start, encoding.charset()));
        boolean suspect = top.selectFirst("input[type=password]") != null
                || TROUBLE.matcher(top.select("title, h1, h2").text()).find();
        try (Grid grid = HtmlGrid.open(file, encoding.charset(), heartbeat)) {
            FirstRows first = FirstRows.of(grid);
            long knownHeaders = new HeaderFinder(first.rows(), options).tableLikeness() / HeaderFinder.KNOWN_HEADER;
            boolean hasTable = suspect
                    ? knownHeaders > 1
                    : knownHeaders > 0 || first.rows().stream().anyMatch(row -> row.filled() > 1);
            if (!hasTable && (suspect || first.fault() == null)) {
                throw Failure.of(Reason.BAD_FILE, "format.html.no-table");
            }
        }
        return new Dialect(encoding, '\t');
    }

    private static @Nullable Charset declaredIn(byte[] start) {
        Matcher declared = DECLARED.matcher(new String(start, ISO_8859_1));
        // UTF-16 could not have been read this way, so that claim is false.
        boolean usable = declared.find()
                && !declared.group(1).matches("(?i)utf-?16.*|unicode")
                && Charset.isSupported(declared.group(1));
        return usable ? Encodings.asWritten(Charset.forName(declared.group(1))) : null;
    }
}
