package app.lote.ui.publish;

import app.lote.model.cost.CostWording;
import app.lote.model.shop.ReviewGroup;
import app.lote.model.shop.ReviewTally;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Tone;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;

/**
 * A review's numbers, by supplier and kind of change. Each is a button that shows its rows. The suppliers have a grid of
 * their own, so that they can scroll under the totals.
 */
final class ReviewSummaryGrid {
    private static final double NAME_PERCENT = 18;

    private final Texts texts;
    private final GridPane totals;
    private final GridPane suppliers;
    private final ObjectProperty<ReviewFilter> filter;
    private final ToggleGroup numbers = new ToggleGroup();

    ReviewSummaryGrid(Texts texts, GridPane totals, GridPane suppliers, ObjectProperty<ReviewFilter> filter) {
        this.texts = texts;
        this.totals = totals;
        this.suppliers = suppliers;
        this.filter = filter;
        filter.subscribe(any -> markChosen());
    }

    /** As {@link ReviewTally#of} gives them. */
    void show(List<ReviewTally> tallies) {
        List<ReviewGroup> groups = List.of(ReviewGroup.values());
        numbers.getToggles().clear();
        List.of(totals, suppliers).forEach(grid -> reset(grid, groups.size() + 2));
        totals.addRow(0, Prose.line("", "heading"), Prose.line(texts.get("publishing.group.all"), "heading"));
        groups.forEach(group -> totals.addRow(0, Prose.line(nameOf(group), "heading")));
        totals.addRow(0, Prose.line(texts.get("publishing.typical"), "heading"));
        addLine(totals, 1, tallies.get(0));
        for (int line = 1; line < tallies.size(); line++) {
            addLine(suppliers, line - 1, tallies.get(line));
        }
        markChosen();
    }

    private static void reset(GridPane grid, int numberColumns) {
        grid.getChildren().clear();
        grid.getColumnConstraints().clear();
        for (int at = 0; at <= numberColumns; at++) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(at == 0 ? NAME_PERCENT : (100 - NAME_PERCENT) / numberColumns);
            column.setHalignment(at == 0 ? HPos.LEFT : HPos.CENTER);
            grid.getColumnConstraints().add(column);
        }
    }

    private void addLine(GridPane grid, int line, ReviewTally tally) {
        grid.addRow(line, Prose.line(nameOf(tally.supplier()), "name"), number(tally.supplier(), null, tally.total()));
        for (ReviewGroup group : ReviewGroup.values()) {
            grid.addRow(line, number(tally.supplier(), group, tally.counts().getOrDefault(group, 0)));
        }
        Double move = tally.typicalMove();
        grid.addRow(
                line,
                move == null
                        ? Prose.line("–", "none")
                        : Prose.line(new CostWording(texts).signed(BigDecimal.valueOf(move)), "move"));
    }

    private Node number(@Nullable String supplier, @Nullable ReviewGroup group, int count) {
        if (count == 0) {
            return Prose.line("–", "none");
        }
        ReviewFilter rows = new ReviewFilter(supplier, group);
        ToggleButton button = new ToggleButton(texts.number(count));
        button.setId("rows-" + Objects.toString(supplier, "all") + "-" + (group == null ? "all" : group.key()));
        button.setAccessibleText(texts.get("publishing.number", nameOf(supplier), nameOf(group), count));
        button.setUserData(rows);
        button.setToggleGroup(numbers);
        button.setMaxWidth(Double.MAX_VALUE);
        // One stop for Tab; the arrow keys go from number to number.
        button.focusTraversableProperty().bind(button.selectedProperty());
        if (group != null && group.isOdd()) {
            (group == ReviewGroup.BELOW_COST ? Tone.BAD : Tone.DOUBTFUL).applyTo(button);
            button.getStyleClass().add("odd");
        }
        // An arrow key selects the next number without pressing it, and a press on the chosen one would unselect it.
        button.selectedProperty().subscribe((before, selected) -> {
            if (selected) {
                filter.set(rows);
            }
        });
        Bind.action(button, this::markChosen);
        return button;
    }

    private void markChosen() {
        numbers.getToggles().forEach(number -> number.setSelected(filter.get().equals(number.getUserData())));
    }

    String nameOf(@Nullable ReviewGroup group) {
        return texts.get("publishing.group." + (group == null ? "all" : group.key()), ReviewGroup.LARGE_PERCENT);
    }

    String nameOf(@Nullable String supplier) {
        if (supplier == null || supplier.isEmpty()) {
            return texts.get(supplier == null ? "publishing.all-suppliers" : "publishing.no-supplier");
        }
        return supplier;
    }
}
