package app.lote.sheet.format.pdf;

import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.graphics.blend.BlendMode;
import org.apache.pdfbox.pdmodel.graphics.state.PDGraphicsState;
import org.apache.pdfbox.util.Matrix;

/**
 * Follows a page's drawing for the boxes that it paints over what is there already. People correct a price by laying a white
 * box over it and typing another. Only what surely hides counts: a plain rectangle in a solid colour.
 */
final class Covers {
    private static final Rectangle2D EVERYWHERE = new Rectangle2D.Float(-1e6f, -1e6f, 2e6f, 2e6f);
    static final Rectangle2D NOWHERE = new Rectangle2D.Float();

    /** The part of the graphics state that PDFBox works out only when it renders. */
    private record Paint(Rectangle2D clip, boolean solid) {}

    private final Deque<Paint> saved = new ArrayDeque<>();
    private final List<Rectangle2D> path = new ArrayList<>();
    private Paint paint = new Paint(EVERYWHERE, true);
    private boolean onlyRectangles = true;
    private boolean clips;

    /** The boxes that this operator paints, in the page's own coordinates. */
    List<Rectangle2D> paintedBy(String operator, List<COSBase> operands, PDGraphicsState state) {
        switch (operator) {
            case "q" -> saved.push(paint);
            case "Q" -> paint = saved.isEmpty() ? paint : saved.pop();
            case "g", "rg", "k", "sc", "scn" ->
                paint = new Paint(paint.clip, operands.stream().noneMatch(COSName.class::isInstance));
            case "re" -> addRectangle(operands, state.getCurrentTransformationMatrix());
            case "m" -> onlyRectangles = false;
            case "W", "W*" -> clips = true;
            case "f", "F", "f*", "B", "B*", "b", "b*" -> {
                return endPath(paint.solid && isOpaque(state));
            }
            case "n", "S", "s" -> endPath(false);
            default -> {}
        }
        return List.of();
    }

    /** Call {@link #leave} after the form. */
    void enter(Rectangle2D bounds) {
        saved.push(paint);
        paint = new Paint(paint.clip.createIntersection(bounds), paint.solid);
    }

    void leave() {
        paint = saved.isEmpty() ? paint : saved.pop();
    }

    static boolean isOpaque(PDGraphicsState state) {
        return state.getNonStrokeAlphaConstant() >= 1
                && state.getSoftMask() == null
                && state.getBlendMode() == BlendMode.NORMAL;
    }

    /** Empty if the matrix sets it aslant. */
    static Rectangle2D placed(Rectangle2D rectangle, Matrix matrix) {
        boolean upright = matrix.getShearX() * matrix.getScaleX() == 0 && matrix.getShearY() * matrix.getScaleY() == 0;
        return upright
                ? matrix.createAffineTransform()
                        .createTransformedShape(rectangle)
                        .getBounds2D()
                : NOWHERE;
    }

    /** Several rectangles in one path may be a frame with a hole in it. */
    private List<Rectangle2D> endPath(boolean filled) {
        Rectangle2D box = onlyRectangles && path.size() == 1 ? path.get(0).createIntersection(paint.clip) : NOWHERE;
        paint = clips ? new Paint(box.isEmpty() ? NOWHERE : box, paint.solid) : paint;
        path.clear();
        onlyRectangles = true;
        clips = false;
        return filled && !box.isEmpty() ? List.of(box) : List.of();
    }

    private void addRectangle(List<COSBase> operands, Matrix matrix) {
        if (operands.size() == 4 && operands.stream().allMatch(COSNumber.class::isInstance)) {
            double[] numbers = operands.stream()
                    .mapToDouble(number -> ((COSNumber) number).floatValue())
                    .toArray();
            Rectangle2D rectangle = new Rectangle2D.Double();
            rectangle.setFrameFromDiagonal(numbers[0], numbers[1], numbers[0] + numbers[2], numbers[1] + numbers[3]);
            path.add(placed(rectangle, matrix));
        }
    }
}
