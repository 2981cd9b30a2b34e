package app.lote.ui.report;

import app.lote.text.Texts;
import app.lote.ui.kit.controls.Tone;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** A section's name, and how many rows it has. */
final class SectionCell extends ListCell<Section> {
    private static final PseudoClass HEADING = PseudoClass.getPseudoClass("heading");

    private final Texts texts;
    private final ReportViewModel model;
    private final Label name = new Label();
    private final Label count = new Label();
    private final HBox line = new HBox(6, name, count);

    SectionCell(Texts texts, ReportViewModel model) {
        this.texts = texts;
        this.model = model;
        setPrefWidth(0);
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        line.setAlignment(Pos.CENTER_LEFT);
        count.getStyleClass().add("count");
        count.setMinWidth(USE_PREF_SIZE);
    }

    @Override
    protected void updateItem(@Nullable Section section, boolean empty) {
        super.updateItem(section, empty);
        setGraphic(section == null ? null : line);
        boolean heading = section != null && section.isHeading();
        pseudoClassStateChanged(HEADING, heading);
        setMouseTransparent(heading);
        SectionWording wording = model.wording().getValue();
        if (section != null && wording != null) {
            int rows = model.countOf(section);
            name.setText(wording.name(section));
            count.setText(section.hasCount() ? texts.number(rows) : "");
            toneOf(section, rows).applyTo(count);
            setAccessibleText(name.getText() + " " + count.getText());
        }
    }

    private static Tone toneOf(Section section, int rows) {
        if (rows == 0 || section.isHeading()) {
            return Tone.QUIET;
        }
        return switch (section) {
            case REJECTED -> Tone.BAD;
            case HELD, WARNINGS, KEPT -> Tone.DOUBTFUL;
            default -> Tone.BUSY;
        };
    }
}
