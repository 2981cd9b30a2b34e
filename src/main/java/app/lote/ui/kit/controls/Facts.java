package app.lote.ui.kit.controls;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;

/** Names and their values, side by side. */
public final class Facts {
    private Facts() {}

    public record Fact(String name, String value) {}

    public static void bind(GridPane grid, ObservableValue<List<Fact>> facts) {
        bind(grid, 36, facts);
    }

    /** The names take that much of the width. */
    public static void bind(GridPane grid, double namesPercent, ObservableValue<List<Fact>> facts) {
        ColumnConstraints names = new ColumnConstraints();
        names.setPercentWidth(namesPercent);
        ColumnConstraints values = new ColumnConstraints();
        values.setPercentWidth(100 - namesPercent);
        grid.getColumnConstraints().setAll(names, values);
        facts.orElse(List.of()).subscribe(shown -> {
            grid.getChildren().clear();
            for (int row = 0; row < shown.size(); row++) {
                Label name = new Prose(UserText.oneLine(shown.get(row).name()), Styles.TEXT_MUTED);
                Label value = new Prose(shown.get(row).value());
                GridPane.setValignment(name, VPos.TOP);
                GridPane.setValignment(value, VPos.TOP);
                grid.addRow(row, name, value);
            }
        });
    }
}
