package app.lote.sheet.format.pdf;

import static java.util.Objects.requireNonNullElse;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.contentstream.PDFStreamEngine;
import org.apache.pdfbox.contentstream.operator.DrawObject;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.markedcontent.BeginMarkedContentSequenceWithProperties;
import org.apache.pdfbox.contentstream.operator.markedcontent.EndMarkedContentSequence;
import org.apache.pdfbox.contentstream.operator.state.Concatenate;
import org.apache.pdfbox.contentstream.operator.state.Restore;
import org.apache.pdfbox.contentstream.operator.state.Save;
import org.apache.pdfbox.contentstream.operator.state.SetGraphicsStateParameters;
import org.apache.pdfbox.contentstream.operator.state.SetMatrix;
import org.apache.pdfbox.contentstream.operator.text.BeginText;
import org.apache.pdfbox.contentstream.operator.text.EndText;
import org.apache.pdfbox.contentstream.operator.text.MoveText;
import org.apache.pdfbox.contentstream.operator.text.MoveTextSetLeading;
import org.apache.pdfbox.contentstream.operator.text.NextLine;
import org.apache.pdfbox.contentstream.operator.text.SetCharSpacing;
import org.apache.pdfbox.contentstream.operator.text.SetFontAndSize;
import org.apache.pdfbox.contentstream.operator.text.SetTextHorizontalScaling;
import org.apache.pdfbox.contentstream.operator.text.SetTextLeading;
import org.apache.pdfbox.contentstream.operator.text.SetTextRenderingMode;
import org.apache.pdfbox.contentstream.operator.text.SetTextRise;
import org.apache.pdfbox.contentstream.operator.text.SetWordSpacing;
import org.apache.pdfbox.contentstream.operator.text.ShowText;
import org.apache.pdfbox.contentstream.operator.text.ShowTextAdjusted;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLine;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLineAndSpace;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDSimpleFont;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.form.PDTransparencyGroup;
import org.apache.pdfbox.pdmodel.graphics.state.PDTextState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.jspecify.annotations.Nullable;

/** Follows what one page draws, and passes on the letters that a person would read there. */
final class PageText extends PDFStreamEngine {
    /** Text that is further off the level, such as a watermark across the page, is part of no table. */
    private static final float MOST_SLOPE = 0.05f;

    private static final float MOST_SPACING = 0.2f;
    private static final int QUARTER_TURN = 90;

    /** A picture of this share of a page may be a scanned table, under a typed heading and a footer of a few lines. */
    private static final float LEAST_SCAN = 0.3f;

    private static final int MOST_LINES_AROUND_SCAN = 4;

    /** The notes with which people correct a PDF: a typed text, and a box. */
    private static final Set<String> CORRECTIONS = Set.of("FreeText", "Square");

    /** One for each direction in which text can run, by quarter turns. */
    private final List<RunBuilder> directions =
            Stream.generate(RunBuilder::new).limit(4).toList();

    private final Covers covers = new Covers();
    private final Map<PDFont, String> fontNames = new HashMap<>();
    private final PDRectangle box;
    private @Nullable String actualText;
    private double pictureArea;

    private PageText(PDPage page) {
        box = page.getCropBox();
        Stream.of(
                        new BeginText(this),
                        new EndText(this),
                        new Concatenate(this),
                        new DrawObject(this),
                        new Save(this),
                        new Restore(this),
                        new SetGraphicsStateParameters(this),
                        new SetMatrix(this),
                        new SetFontAndSize(this),
                        new SetCharSpacing(this),
                        new SetWordSpacing(this),
                        new SetTextLeading(this),
                        new SetTextRise(this),
                        new SetTextRenderingMode(this),
                        new SetTextHorizontalScaling(this),
                        new NextLine(this),
                        new MoveText(this),
                        new MoveTextSetLeading(this),
                        new ShowText(this),
                        new ShowTextAdjusted(this),
                        new ShowTextLine(this),
                        new ShowTextLineAndSpace(this),
                        new BeginMarkedContentSequenceWithProperties(this),
                        new EndMarkedContentSequence(this))
                .forEach(this::addOperator);
    }

    /** The text that runs in the page's main direction. */
    static Page read(PDPage page, int number) throws IOException {
        PageText text = new PageText(page);
        text.processPage(page);
        for (PDAnnotation note : page.getAnnotations()) {
            if (CORRECTIONS.contains(String.valueOf(note.getSubtype())) && !note.isHidden() && !note.isNoView()) {
                text.showAnnotation(note);
            }
        }
        int turns = IntStream.range(0, text.directions.size())
                .boxed()
                .max(Comparator.comparingInt(turn -> text.directions.get(turn).letters()))
                .orElseThrow();
        List<Line> lines = Line.allOf(text.directions.get(turns).finish());
        return new Page(number, turns * QUARTER_TURN, lines, text.isPicture(page, lines));
    }

    private boolean isPicture(PDPage page, List<Line> lines) {
        if (lines.isEmpty()) {
            return page.getResources() != null
                    && page.getResources().getXObjectNames().iterator().hasNext();
        }
        return pictureArea >= box.getWidth() * box.getHeight() * LEAST_SCAN
                && lines.size() <= MOST_LINES_AROUND_SCAN
                && lines.stream().noneMatch(Line::hasPrice);
    }

    @Override
    protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
        covers.paintedBy(operator.getName(), operands, getGraphicsState()).forEach(this::cover);
        if (operator.getName().equals("Do")
                && !operands.isEmpty()
                && operands.get(0) instanceof COSName name
                && getResources().isImageXObject(name)) {
            Matrix place = getGraphicsState().getCurrentTransformationMatrix();
            pictureArea += Math.abs(place.createAffineTransform().getDeterminant());
        }
        super.processOperator(operator, operands);
    }

    @Override
    public void showForm(PDFormXObject form) throws IOException {
        covers.enter(boundsOf(form));
        super.showForm(form);
        covers.leave();
    }

    /** Within a group every colour counts as solid, however faintly the group itself is laid on. */
    @Override
    public void showTransparencyGroup(PDTransparencyGroup group) throws IOException {
        covers.enter(Covers.isOpaque(getGraphicsState()) ? boundsOf(group) : Covers.NOWHERE);
        super.showTransparencyGroup(group);
        covers.leave();
    }

    private Rectangle2D boundsOf(PDFormXObject form) {
        return form.getBBox() == null
                ? Covers.NOWHERE
                : Covers.placed(
                        form.getBBox().toGeneralPath().getBounds2D(),
                        form.getMatrix().multiply(getGraphicsState().getCurrentTransformationMatrix()));
    }

    /** Gives each direction the box as its own text sees it. */
    private void cover(Rectangle2D area) {
        float left = (float) area.getMinX() - box.getLowerLeftX();
        float right = (float) area.getMaxX() - box.getLowerLeftX();
        float low = (float) area.getMinY() - box.getLowerLeftY();
        float high = (float) area.getMaxY() - box.getLowerLeftY();
        float width = box.getWidth();
        float height = box.getHeight();
        directions.get(0).cover(left, right, height - high, height - low);
        directions.get(1).cover(low, high, left, right);
        directions.get(2).cover(width - right, width - left, low, high);
        directions.get(3).cover(height - high, height - low, width - right, width - left);
    }

    @Override
    public void beginMarkedContentSequence(COSName tag, @Nullable COSDictionary properties) {
        actualText = properties == null ? null : properties.getString(COSName.ACTUAL_TEXT);
    }

    @Override
    public void endMarkedContentSequence() {
        actualText = null;
    }

    @Override
    protected void showGlyph(Matrix place, PDFont font, int code, Vector displacement) {
        float x = place.getTranslateX() - box.getLowerLeftX();
        float y = place.getTranslateY() - box.getLowerLeftY();
        float across = Math.abs(place.getScaleX());
        float up = Math.abs(place.getShearY());
        boolean onPage = x >= 0 && y >= 0 && x <= box.getWidth() && y <= box.getHeight();
        // The invisible text over a scan is a program's guess at it, in which a 1 may be a 7.
        boolean visible = getGraphicsState().getTextState().getRenderingMode() != RenderingMode.NEITHER;
        if (!onPage || !visible || Math.min(across, up) > Math.max(across, up) * MOST_SLOPE) {
            return;
        }
        String letter = letterOf(font, code);
        String name = fontNames.computeIfAbsent(font, PageText::nameOf);
        float width = (displacement.getX() + spacingAfter(code)) * Math.max(across, up);
        float size = Math.abs(across > up ? place.getScaleY() : place.getShearX());
        if (across > up && place.getScaleX() > 0) {
            directions.get(0).add(letter, x, width, box.getHeight() - y, size, name);
        } else if (across > up) {
            directions.get(2).add(letter, box.getWidth() - x, width, y, size, name);
        } else if (place.getShearY() > 0) {
            directions.get(1).add(letter, y, width, x, size, name);
        } else {
            directions.get(3).add(letter, box.getHeight() - y, width, box.getWidth() - x, size, name);
        }
    }

    /** In font sizes. Spaced or justified text is still one run, but some programs reach the next cell in this way. */
    private float spacingAfter(int code) {
        PDTextState state = getGraphicsState().getTextState();
        float spacing =
                (state.getCharacterSpacing() + (code == ' ' ? state.getWordSpacing() : 0)) / state.getFontSize();
        return Math.abs(spacing) < MOST_SPACING ? spacing : 0;
    }

    /** A letter that nothing names is marked, since a number with a digit left out would still be one. */
    private String letterOf(PDFont font, int code) {
        String letter = font.toUnicode(code);
        if (isUnknown(letter) && actualText != null && actualText.length() == 1) {
            letter = actualText;
        }
        if (isUnknown(letter) && font instanceof PDSimpleFont simple && simple.getEncoding() != null) {
            letter = simple.getGlyphList().toUnicode(simple.getEncoding().getName(code));
        }
        if (letter == null || isUnknown(letter)) {
            return RunBuilder.UNKNOWN_LETTER;
        }
        boolean ligature = letter.charAt(0) >= 'ﬀ' && letter.charAt(0) <= 'ﬆ';
        return ligature ? Normalizer.normalize(letter, Normalizer.Form.NFKC) : letter;
    }

    private static boolean isUnknown(@Nullable String letter) {
        return letter == null
                || letter.isEmpty()
                || letter.equals(RunBuilder.UNKNOWN_LETTER)
                || (letter.charAt(0) < ' ' && !letter.isBlank());
    }

    /** Without the prefix that differs for each subset of one font. */
    private static String nameOf(PDFont font) {
        return requireNonNullElse(font.getName(), "").replaceFirst("^[A-Z]{6}\\+", "");
    }
}
