package app.lote.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceGray;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationSquare;
import org.junit.jupiter.api.Test;

class PdfCoveredTextTest {
    /** Around the baseline of the list's last row. */
    private static final float LOW = 733;

    private static final float HEIGHT = 12;

    private static Pdfs list() {
        return Pdfs.list("A1|Mug|1.50", "A2|Jug|2.50", "A3|Pan|13.50");
    }

    private static IOConsumer<PDPageContentStream> box(float from, float to, IOConsumer<PDPageContentStream> setUp) {
        return page -> {
            page.saveGraphicsState();
            setUp.accept(page);
            page.setNonStrokingColor(Color.WHITE);
            page.addRect(from, LOW, to - from, HEIGHT);
            page.fill();
            page.restoreGraphicsState();
        };
    }

    private static String pricesIn(byte[] pdf) {
        return Reading.of(pdf).values(Field.PRICE).toString();
    }

    @Test
    void aPriceThatIsPaintedOverGivesWayToTheOneTypedOnIt() {
        Pdfs pdf = list().drawing(box(380, 430, page -> {})).after(0, "||19.90");

        assertThat(pricesIn(pdf.bytes())).isEqualTo("[1.5, 2.5, 19.9]");
    }

    @Test
    void aRowThatIsPaintedOverIsNotRead() {
        assertThat(pricesIn(list().drawing(box(30, 430, page -> {})).bytes())).isEqualTo("[1.5, 2.5]");
    }

    @Test
    void aBoxThatWasAddedAsANoteHidesToo() {
        byte[] pdf = list().bytes(document -> {
            PDAnnotationSquare square = new PDAnnotationSquare();
            square.setRectangle(new PDRectangle(30, LOW - 1, 400, HEIGHT + 2));
            square.setInteriorColor(new PDColor(new float[] {1}, PDDeviceGray.INSTANCE));
            square.constructAppearances(document);
            document.getPage(0).setAnnotations(List.of(square));
        });

        assertThat(pricesIn(pdf)).isEqualTo("[1.5, 2.5]");
    }

    @Test
    void aPriceThatIsHiddenInPartRejectsItsRow() {
        assertThat(Reading.of(list().drawing(box(380, 403, page -> {})).bytes()).problems())
                .containsExactly("4 rejected no-number");
    }

    @Test
    void twoPricesInOnePlaceRejectTheirRow() {
        assertThat(Reading.of(list().after(0, "||19.90").bytes()).problems()).containsExactly("4 rejected no-number");
    }

    @Test
    void aHighlightHidesNothing() {
        PDExtendedGraphicsState faint = new PDExtendedGraphicsState();
        faint.setNonStrokingAlphaConstant(0.3f);

        Pdfs pdf = list().drawing(box(30, 430, page -> page.setGraphicsStateParameters(faint)));

        assertThat(pricesIn(pdf.bytes())).isEqualTo("[1.5, 2.5, 13.5]");
    }

    @Test
    void aBoxHidesNothingOutsideItsClip() {
        Pdfs pdf = list().drawing(box(30, 430, page -> {
            page.addRect(0, 0, 35, 900);
            page.clip();
        }));

        assertThat(pricesIn(pdf.bytes())).isEqualTo("[1.5, 2.5, 13.5]");
    }

    @Test
    void aScanUnderATypedHeadingIsAPicturePage() {
        byte[] pdf = list().page().bold("Garden tools").bytes(document -> {
            try (PDPageContentStream page = new PDPageContentStream(
                    document, document.getPage(1), PDPageContentStream.AppendMode.APPEND, false)) {
                BufferedImage scan = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
                page.drawImage(LosslessFactory.createFromImage(document, scan), 40, 100, 500, 600);
            }
        });

        assertThat(Reading.of(pdf).layout().hasUnreadLines()).isTrue();
    }
}
