package app.lote.sheet.format;

import app.lote.model.sheet.SheetFormat;
import app.lote.sheet.format.xlsx.XlsxBook;
import app.lote.sheet.format.zip.WorkbookArchive;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Tells what a file is by its content. A name proves nothing: shops serve web pages and text as {@code .xls}. */
public final class FileKind {
    private static final int BYTES = 512;
    private static final String ZIP = "PK\u0003\u0004";
    private static final String COMPOUND_FILE = "\u00d0\u00cf\u0011\u00e0";
    private static final Map<String, List<String>> SIGNATURES = Map.of(
            "pdf", List.of("%PDF-"),
            "picture", List.of("\u0089PNG", "\u00ff\u00d8\u00ff", "GIF87a", "GIF89a"),
            "archive", List.of("\u001f\u008b", "Rar!\u001a", "7z\u00bc\u00af", "PK\u0005\u0006"),
            "document", List.of("{\\rtf"),
            "old-excel", List.of("\t\0\u0004\0", "\t\u0002\u0006\0", "\t\u0004\u0006\0", "\t\u0008"));
    private static final List<String> WEB_PAGE =
            List.of("<!doctype html", "<html", "<table", "<head", "<body", "<meta", "<style", "<div");

    private FileKind() {}

    public static SheetFormat of(Path file) throws IOException {
        SheetLimit.FILE_BYTES.check(Files.size(file));
        String start;
        try (InputStream in = Files.newInputStream(file)) {
            start = new String(in.readNBytes(BYTES), StandardCharsets.ISO_8859_1);
        }
        if (start.startsWith(ZIP)) {
            try (WorkbookArchive archive = WorkbookArchive.open(file, ReadHeartbeat.unheard())) {
                return inside(archive);
            }
        }
        if (start.startsWith(COMPOUND_FILE)) {
            return SheetFormat.XLS;
        }
        for (Map.Entry<String, List<String>> kind : SIGNATURES.entrySet()) {
            for (String signature : kind.getValue()) {
                if (start.startsWith(signature)) {
                    throw unreadable(kind.getKey());
                }
            }
        }
        return SheetFormat.CSV;
    }

    private static SheetFormat inside(WorkbookArchive archive) throws IOException {
        if (archive.has("_rels/.rels")) {
            String main = XlsxBook.mainPart(archive).toLowerCase(Locale.ROOT);
            if (main.endsWith(".bin")) {
                throw unreadable("xlsb");
            }
            if (main.startsWith("word/") || main.startsWith("ppt/")) {
                throw unreadable("document");
            }
            return SheetFormat.XLSX;
        }
        String type = archive.startOf("mimetype");
        if (type.contains("opendocument") && !type.contains("spreadsheet")) {
            throw unreadable("document");
        }
        if (archive.startOf("META-INF/manifest.xml").contains("encryption-data")) {
            throw unreadable("password");
        }
        if (archive.has("content.xml")) {
            return SheetFormat.ODS;
        }
        throw unreadable(archive.has("Index/Document.iwa") ? "numbers" : "archive");
    }

    /** Refuses text, given by its decoded start, that is no table of separated values. */
    public static void requireTable(String start) {
        String text = start.stripLeading().toLowerCase(Locale.ROOT);
        if (text.startsWith("<") || text.startsWith("mime-version:")) {
            boolean xml = text.startsWith("<?xml");
            if (xml ? text.contains("<html") : WEB_PAGE.stream().anyMatch(text::contains)) {
                throw unreadable("html");
            }
            if (xml || text.contains("</")) {
                throw unreadable("xml");
            }
        }
        if ((text.startsWith("{") || text.startsWith("[")) && text.contains("\":")) {
            throw unreadable("json");
        }
        if (isBinary(text)) {
            throw unreadable("other");
        }
    }

    public static Failure unreadable(String kind) {
        return Failure.of(Reason.BAD_FILE, "sheet.kind." + kind);
    }

    /** Old systems pad text with a run of NULs, so a run counts once. */
    private static boolean isBinary(String text) {
        int controls = 0;
        int length = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != 0 || i == 0 || text.charAt(i - 1) != 0) {
                length++;
                controls += c < ' ' && !Character.isWhitespace(c) ? 1 : 0;
            }
        }
        return controls > 4 && controls * 16 > length;
    }
}
