package app.lote.ui.preview;

import app.lote.model.sheet.PageRow;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.Problem;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.controls.UserText;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.control.TableCell;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One cell of the preview, marked if something is wrong with it. The row's number is marked for the whole row. */
final class PreviewCell extends TableCell<Preview.Row, Preview.Row> {
    /** The index of the column that holds the rows' numbers. */
    static final int NUMBER = -1;

    private static final PseudoClass LEFT_OUT = PseudoClass.getPseudoClass("left-out");

    private final Texts texts;
    private final int index;
    private final Supplier<ShownTable> shown;

    PreviewCell(Texts texts, int index, Supplier<ShownTable> shown) {
        this.shown = shown;
        this.texts = texts;
        this.index = index;
    }

    static String textOf(Preview.Row row, int index) {
        return index < row.cells().size() ? UserText.oneLine(row.cells().get(index)) : "";
    }

    /** Everything that is wrong with a row; empty if nothing is. Notices about the whole file are shown apart. */
    static String problemsOf(Preview.Row row, ShownTable shown, Texts texts) {
        return row.read().problems().stream()
                .filter(problem -> problem.kind() != Problem.Kind.WARNING || problem.column() != null)
                .map(problem ->
                        texts.get("preview.row-" + problem.kind().key(), numberOf(problem, shown), problem.message()))
                .collect(Collectors.joining(" "));
    }

    @Override
    protected void updateItem(Preview.@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        // Until a column is the code, every row would be marked for lacking one.
        boolean judged = !shown.get().map().code().isEmpty();
        String fault = row == null || !judged ? "" : faultOf(row);
        setText(row == null ? null : shownText(row));
        setGraphic(fault.isEmpty() ? null : new FontIcon(Feather.ALERT_CIRCLE));
        setTooltip(fault.isEmpty() ? null : new Tooltip(fault));
        setAccessibleHelp(fault);
        pseudoClassStateChanged(
                LEFT_OUT,
                row != null
                        && (shown.get().map().ignored().contains(index) || (judged && is(row, Problem.Kind.SKIPPED))));
        (row == null || fault.isEmpty() ? Tone.QUIET : toneOf(row)).applyTo(this);
    }

    /** A tab needs no naming, since it is the one in view. */
    private static Message numberOf(Problem problem, ShownTable shown) {
        return problem.place().label(shown.isOfPdf() ? shown.preview().layout() : null);
    }

    private String shownText(Preview.Row row) {
        int number = row.read().number();
        if (index != NUMBER) {
            return textOf(row, index);
        }
        return shown.get().isOfPdf() ? PageRow.pageOf(number) + ":" + PageRow.rowOf(number) : Integer.toString(number);
    }

    private String faultOf(Preview.Row row) {
        if (index == NUMBER) {
            return problemsOf(row, shown.get(), texts);
        }
        Message fault = row.faults().get(index);
        return fault == null ? "" : texts.get(fault);
    }

    private static Tone toneOf(Preview.Row row) {
        if (is(row, Problem.Kind.SKIPPED)) {
            return Tone.QUIET;
        }
        return is(row, Problem.Kind.REJECTED) ? Tone.BAD : Tone.DOUBTFUL;
    }

    private static boolean is(Preview.Row row, Problem.Kind kind) {
        return row.read().problems().stream().anyMatch(problem -> problem.kind() == kind);
    }
}
