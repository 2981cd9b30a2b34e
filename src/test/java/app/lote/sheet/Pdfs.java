package app.lote.sheet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.util.Matrix;

/** Prints a PDF line by line. A line's cells are parted by {@code |}. */
public final class Pdfs {
    private static final float SIZE = 9;
    private static final float PITCH = 16;
    private static final float TOP = 800;

    private final PDFont plain = new PDType1Font(Standard14Fonts.FontName.HELVETICA);
    private final PDFont bold = new PDType1Font(Standard14Fonts.FontName.HELVETICA_BOLD);
    private final List<List<IOConsumer<PDPageContentStream>>> pages = new ArrayList<>();
    private int[] columns = {40, 120, -420};
    private float height;

    public Pdfs() {
        page();
    }

    /** Under the header "Code, Name, Price". */
    public static Pdfs list(String... rows) {
        return new Pdfs().bold("Code|Name|Price").rows(rows);
    }

    /** Where each cell starts or, for a negative number, ends. */
    public Pdfs columns(int... edges) {
        columns = edges.clone();
        return this;
    }

    public Pdfs page() {
        pages.add(new ArrayList<>());
        height = TOP;
        return this;
    }

    public Pdfs bold(String line) {
        return print(line, bold, PITCH);
    }

    public Pdfs rows(String... lines) {
        List.of(lines).forEach(line -> print(line, plain, PITCH));
        return this;
    }

    /** So many points under the last line. */
    public Pdfs after(float distance, String line) {
        return print(line, plain, distance);
    }

    public Pdfs footer(String line) {
        return print(line, plain, height - 30);
    }

    /** Comes before what is printed next on this page. */
    public Pdfs drawing(IOConsumer<PDPageContentStream> step) {
        pages.get(pages.size() - 1).add(step);
        return this;
    }

    public Pdfs watermark(String text) {
        return drawing(page -> show(page, text, bold, Matrix.getRotateInstance(Math.PI / 6, 330, 730)));
    }

    public byte[] bytes() {
        return bytes(document -> {});
    }

    public byte[] bytes(IOConsumer<PDDocument> finish) {
        try (PDDocument document = new PDDocument()) {
            for (List<IOConsumer<PDPageContentStream>> steps : pages) {
                PDPage page = new PDPage(PDRectangle.A4);
                document.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                    steps.forEach(step -> step.asConsumer().accept(content));
                }
            }
            finish.accept(document);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            document.save(out);
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Pdfs print(String line, PDFont font, float distance) {
        height -= distance;
        float baseline = height;
        int[] edges = columns;
        String[] cells = line.split("\\|", -1);
        return drawing(page -> {
            for (int column = 0; column < cells.length; column++) {
                float width = font.getStringWidth(cells[column]) * SIZE / 1000;
                float left = edges[column] < 0 ? -edges[column] - width : edges[column];
                show(page, cells[column], font, Matrix.getTranslateInstance(left, baseline));
            }
        });
    }

    private static void show(PDPageContentStream page, String text, PDFont font, Matrix place) throws IOException {
        page.beginText();
        page.setFont(font, SIZE);
        page.setTextMatrix(place);
        page.showText(text);
        page.endText();
    }
}
