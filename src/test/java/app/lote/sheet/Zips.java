package app.lote.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Workbooks written by hand, for what no library would write. */
final class Zips {
    private Zips() {}

    static byte[] of(Map<String, String> parts) {
        Map<String, byte[]> bytes = new TreeMap<>();
        parts.forEach((name, text) -> bytes.put(name, text.getBytes(UTF_8)));
        return ofBytes(bytes);
    }

    static byte[] gzip(byte[] content) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(out)) {
            gzip.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static byte[] ofBytes(Map<String, byte[]> parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            // Unpacked, so that a test can find and change a byte.
            zip.setLevel(0);
            for (Map.Entry<String, byte[]> part : new TreeMap<>(parts).entrySet()) {
                ZipEntry entry = new ZipEntry(part.getKey());
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(part.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static Map<String, String> partsOf(byte[] archive) {
        return Reading.withFile(archive, file -> {
            Map<String, String> parts = new TreeMap<>();
            try (ZipFile zip = new ZipFile(file.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    parts.put(
                            entry.getName(),
                            new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return parts;
        });
    }

    static byte[] ods(String tables) {
        String content = """
                <o:document-content xmlns:o='office' xmlns:t='table' xmlns:x='text' xmlns:s='style' xmlns:c='calcext'>
                <s:style s:name='hidden'><s:table-properties t:display='false'/></s:style>
                <s:style s:name='shown'><s:table-properties t:display='true'/></s:style>
                <o:body><o:spreadsheet>%s</o:spreadsheet></o:body></o:document-content>""".formatted(tables);
        return of(Map.of("mimetype", "application/vnd.oasis.opendocument.spreadsheet", "content.xml", content));
    }

    /** The first row is {@code sku} and {@code price}. */
    static byte[] xlsx(String rows, String sharedTexts, String workbookSettings) {
        return of(Map.of(
                "_rels/.rels",
                "<Relationships><Relationship Id='1' Type='x/officeDocument' Target='/xl/book.xml'/></Relationships>",
                "xl/_rels/book.xml.rels",
                "<Relationships><Relationship Id='1' Type='x/worksheet' Target='../xl/One.xml'/>"
                        + "<Relationship Id='2' Type='x/sharedStrings' Target='texts.xml'/></Relationships>",
                "xl/book.xml",
                "<workbook><sheets><sheet name='One' id='1'/></sheets>" + workbookSettings + "</workbook>",
                "xl/texts.xml",
                "<sst>" + sharedTexts + "</sst>",
                "xl/one.xml",
                "<worksheet><sheetData><row>" + inline("sku") + inline("price") + "</row>" + rows
                        + "</sheetData></worksheet>"));
    }

    static String inline(String text) {
        return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
    }
}
