package app.lote.sheet.format.xlsx;

import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.TextStore;
import app.lote.sheet.format.xml.WorkbookArchive;
import app.lote.sheet.format.xml.XmlCursor;
import java.io.Closeable;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The texts that the cells of an XLSX file share, read only as far as they are asked for: a preview needs few. */
final class XlsxTexts implements Closeable {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final WorkbookArchive archive;
    private final @Nullable String part;
    private final TextStore store = new TextStore();
    private @Nullable XmlCursor xml;

    XlsxTexts(WorkbookArchive archive, @Nullable String part) {
        this.archive = archive;
        this.part = part;
    }

    /** The text of the current {@code si} or {@code is} element, without its pronunciation guides. */
    static String richText(XmlCursor xml) {
        StringBuilder text = new StringBuilder();
        int element = xml.depth();
        while (xml.nextInside(element)) {
            switch (xml.name()) {
                case "t" -> xml.pass(text);
                case "rPh" -> xml.pass(null);
                default -> {}
            }
        }
        return unescaped(text.toString());
    }

    /** Excel writes a character that XML lacks as {@code _x000D_}. */
    static String unescaped(String text) {
        if (!text.contains("_x")) {
            return text;
        }
        return ESCAPE.matcher(text)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    String get(int index) throws IOException {
        if (xml == null && part != null) {
            xml = archive.read(part);
        }
        while (store.size() <= index) {
            if (xml == null || !xml.nextInside(0)) {
                throw ReadFailures.damaged(null);
            }
            if (xml.name().equals("si")) {
                store.add(richText(xml));
            }
        }
        return store.get(index);
    }

    void verify() throws IOException {
        if (xml != null) {
            xml.verify();
        }
    }

    @Override
    public void close() throws IOException {
        store.close();
    }
}
