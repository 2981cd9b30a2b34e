package app.lote.sheet.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.sheet.SheetFormat;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.file.SheetFile;
import app.lote.sheet.format.xlsx.XlsxBook;
import app.lote.sheet.format.xml.WorkbookArchive;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells what a file is by its content. A name proves nothing: shops serve web pages and text as {@code .xls}. */
public final class FileKind {
    private static final int BYTES = 1 << 14;
    /** A compound file, or the first record of Excel 2, 3, 4 or later. */
    private static final Pattern XLS =
            Pattern.compile("\u00d0\u00cf\u0011\u00e0|\t[\\x00\\x02\\x04][\\x04-\\x08]\\x00|\t\\x08");

    /** A script that serves one may have printed blank lines or a byte order mark first. */
    private static final Pattern PDF = Pattern.compile("[\\s\u00ef\u00bb\u00bf]{0,1000}%PDF-");

    private static final Map<String, List<String>> SIGNATURES = Map.of(
            "picture", List.of("\u0089PNG", "\u00ff\u00d8\u00ff", "GIF87a", "GIF89a"),
            "archive", List.of("\u001f\u008b", "Rar!\u001a", "7z\u00bc\u00af", "PK\u0005\u0006", "\u00fd7zXZ"),
            "document", List.of("{\\rtf"));
    private static final int TAR_SIGNATURE_AT = 257;
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|\\z)");
    private static final Pattern FIRST_TAG = Pattern.compile("<(?:[\\w.-]+:)?([a-z_][\\w.-]*)");
    private static final Pattern TITLE_THEN_TABLE =
            Pattern.compile("[^<,;\t|\"]{1,200}(?:<br ?/?>\\s*){0,9}<table[\\s>]");
    private static final Pattern HTML_TAG = Pattern.compile(
            "html|head|body|meta|link|title|style|script|div|span|p|br|hr|b|strong|font|center|form|img|pre|h\\d");
    private static final Pattern HTML_CELL = Pattern.compile("<t[rdh][\\s>]");

    private FileKind() {}

    /** Of a packed file, the format of the sheet inside. */
    public static SheetFormat of(Path path) throws IOException {
        SheetFile file = new SheetFile(path);
        if (WorkbookArchive.holds(file)) {
            try (WorkbookArchive archive = WorkbookArchive.open(file, ReadHeartbeat.silent())) {
                return inside(archive);
            }
        }
        byte[] bytes = file.start(BYTES);
        String start = new String(bytes, ISO_8859_1);
        if (XLS.matcher(start).lookingAt()) {
            return SheetFormat.XLS;
        }
        if (PDF.matcher(start).lookingAt()) {
            return SheetFormat.PDF;
        }
        for (Map.Entry<String, List<String>> kind : SIGNATURES.entrySet()) {
            if (kind.getValue().stream().anyMatch(start::startsWith)) {
                throw ReadFailures.unsupported(kind.getKey());
            }
        }
        if (start.startsWith("ustar", TAR_SIGNATURE_AT) && start.contains("\0")) {
            throw ReadFailures.unsupported("archive");
        }
        boolean wide = start.startsWith("\u00ff\u00fe") || start.startsWith("\u00fe\u00ff");
        String text = new String(bytes, wide ? UTF_16 : UTF_8).replace("\ufeff", "");
        return ofText(text.stripLeading().toLowerCase(Locale.ROOT));
    }

    private static SheetFormat ofText(String text) {
        if (text.startsWith("<!doctype html") || TITLE_THEN_TABLE.matcher(text).lookingAt()) {
            return SheetFormat.HTML;
        }
        if (!text.startsWith("<")) {
            return SheetFormat.CSV;
        }
        return ofMarkup(text);
    }

    private static SheetFormat ofMarkup(String text) {
        Matcher tag = FIRST_TAG.matcher(COMMENT.matcher(text).replaceAll(""));
        String root = tag.find() ? tag.group(1) : "";
        if (root.equals("workbook")) {
            return SheetFormat.EXCEL_XML;
        }
        if (root.equals("document") && text.contains("opendocument.spreadsheet")) {
            return SheetFormat.ODS;
        }
        boolean declared = text.startsWith("<?xml");
        if (!declared
                && !text.contains("</")
                && !text.contains("/>")
                && !HTML_CELL.matcher(text).find()) {
            return root.equals("html") || root.equals("table") ? SheetFormat.HTML : SheetFormat.CSV;
        }
        return isHtml(root, declared, text) ? SheetFormat.HTML : SheetFormat.XML;
    }

    /** Database tools also call the root of their XML {@code table}. */
    private static boolean isHtml(String root, boolean declaredXml, String text) {
        if (root.equals("table")) {
            return HTML_CELL.matcher(text).find();
        }
        return root.equals("html") || (!declaredXml && HTML_TAG.matcher(root).matches());
    }

    private static SheetFormat inside(WorkbookArchive archive) throws IOException {
        if (archive.has("_rels/.rels")) {
            String main = XlsxBook.mainPart(archive).toLowerCase(Locale.ROOT);
            if (main.endsWith(".bin")) {
                throw ReadFailures.unsupported("xlsb");
            }
            if (main.startsWith("word/") || main.startsWith("ppt/")) {
                throw ReadFailures.unsupported("document");
            }
            return SheetFormat.XLSX;
        }
        String type = archive.startOf("mimetype");
        if (type.contains("opendocument") && !type.contains("spreadsheet")) {
            throw ReadFailures.unsupported("document");
        }
        if (archive.startOf("META-INF/manifest.xml").contains("encryption-data")) {
            throw ReadFailures.unsupported("password");
        }
        if (archive.has("content.xml")) {
            return SheetFormat.ODS;
        }
        throw ReadFailures.unsupported(archive.has("Index/Document.iwa") ? "numbers" : "archive");
    }
}
