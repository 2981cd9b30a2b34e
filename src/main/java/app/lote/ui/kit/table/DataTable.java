package app.lote.ui.kit.table;

import app.lote.model.change.Value;
import app.lote.model.cost.CostWording;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.LabelledAction;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;

/**
 * Gives a table its columns, so that codes, amounts, changes and margins look the same on every screen. A heading is the code
 * of a text. Columns go in this order: code, product, supplier, cost, price, margin.
 */
public final class DataTable<R> {
    final Texts texts;
    final TableView<R> view;

    private final List<DataColumn<R>> columns = new ArrayList<>();
    private final Amounts<R> amounts;
    private final CostWording wording;

    public DataTable(Texts texts, TableView<R> view) {
        this.texts = texts;
        this.view = view;
        amounts = new Amounts<>(texts);
        wording = new CostWording(texts);
        view.getStyleClass().add("data");
        SharedWidths.applyTo(view);
    }

    public Amounts<R> amounts() {
        return amounts;
    }

    /** With an empty heading it has none. */
    public DataColumn<R> text(String heading, Function<R, @Nullable String> text) {
        DataColumn<R> column = new DataColumn<>(heading.isEmpty() ? "" : texts.get(heading), text);
        columns.add(column);
        view.getColumns().add(column.view);
        return column;
    }

    public DataColumn<R> code(Function<R, @Nullable String> code) {
        return text("ui.column.code", code).whole();
    }

    public DataColumn<R> number(String heading, Function<R, @Nullable String> text) {
        return text(heading, text).whole().styled("number");
    }

    /** A price, a stock, or a word in their place. */
    public DataColumn<R> value(String heading, Function<R, @Nullable Value> value) {
        amounts.addPrices(row -> new Move(null, value.apply(row)));
        return number(heading, row -> amounts.of(value.apply(row))).sortedBy(row -> numberIn(value.apply(row)));
    }

    public DataColumn<R> cost(String heading, Function<R, Value.@Nullable Price> cost) {
        return cost(heading, cost, row -> amounts.of(cost.apply(row)));
    }

    /** For a cost that has more to say than its amount. */
    public DataColumn<R> cost(
            String heading, Function<R, Value.@Nullable Price> cost, Function<R, @Nullable String> text) {
        amounts.addCosts(row -> new Move(null, cost.apply(row)));
        return number(heading, text).sortedBy(row -> numberIn(cost.apply(row)));
    }

    /** Such as "+6.0%". */
    public DataColumn<R> percent(String heading, Function<R, @Nullable BigDecimal> percent) {
        return number(heading, row -> wording.signed(percent.apply(row)))
                .sortedBy(percent)
                .optional();
    }

    public DataColumn<R> margin(String heading, Function<R, @Nullable BigDecimal> margin) {
        return number(heading, row -> wording.margin(margin.apply(row)))
                .sortedBy(margin)
                .markingLoss(row -> isLoss(margin.apply(row)))
                .optional();
    }

    /** Such as "9.90 → 11.50 (+16.2%)". */
    public DataColumn<R> priceMove(Function<R, Move> move) {
        amounts.addPrices(move);
        return moves("ui.column.price", row -> withPercent(move.apply(row)));
    }

    /** Likewise, or with no percentage where the price's stands beside it. */
    public DataColumn<R> costMove(Function<R, Move> move, boolean withPercent) {
        amounts.addCosts(move);
        return moves("ui.column.cost", row -> withPercent ? withPercent(move.apply(row)) : amounts.of(move.apply(row)));
    }

    /** Such as "44.4% → 38.0%". Of the two, only a loss is red. */
    public DataColumn<R> marginMove(Function<R, @Nullable BigDecimal> before, Function<R, @Nullable BigDecimal> after) {
        Function<R, List<Text>> parts = row -> marginsOf(before.apply(row), after.apply(row));
        return moves(
                        "ui.report.column.margin",
                        row -> parts.apply(row).stream().map(Text::getText).collect(Collectors.joining()))
                .drawnWrapping(row -> new TextFlow(parts.apply(row).toArray(Node[]::new)));
    }

    /** A text that leads somewhere. The keyboard gets there by Enter on the row. */
    public DataColumn<R> link(String heading, Function<R, @Nullable String> text, Consumer<R> open) {
        DataColumn<R> column = text(heading, text).whole();
        return column.drawn(row -> {
            Hyperlink link = new LabelledAction(column.textOf(row), () -> open.accept(row)).link();
            link.setFocusTraversable(false);
            return link.getText().isEmpty() ? null : link;
        });
    }

    /** Enter opens a row, and so do that many clicks. */
    public void onOpen(int clicks, Consumer<R> open) {
        view.setRowFactory(any -> {
            TableRow<R> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == clicks && event.getButton() == MouseButton.PRIMARY && !row.isEmpty()) {
                    open.accept(row.getItem());
                }
            });
            return row;
        });
        view.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            R row = view.getFocusModel().getFocusedItem();
            if (event.getCode() == KeyCode.ENTER && row != null && view.equals(event.getTarget())) {
                event.consume();
                open.accept(row);
            }
        });
    }

    /** Lets the user sort by each column that has been added and has a heading. */
    public Sorting<R> sortable() {
        return new Sorting<>(
                this,
                columns.stream().filter(column -> !column.heading().isEmpty()).toList());
    }

    /** With no rows, the columns stay as they are. */
    public void show(List<R> rows) {
        boolean reworded = amounts.follow(rows);
        boolean anew = reworded || view.getItems().isEmpty();
        for (DataColumn<R> column : columns) {
            anew |= !rows.isEmpty() && column.follow(rows);
        }
        for (DataColumn<R> column : columns) {
            column.fit(rows.subList(0, Math.min(rows.size(), Pager.SIZE)), anew && !rows.isEmpty());
        }
        SharedWidths.share(view);
        view.getItems().setAll(rows);
        if (anew) {
            view.refresh();
        }
    }

    private DataColumn<R> moves(String heading, Function<R, @Nullable String> text) {
        return number(heading, text).wrapping().optional();
    }

    private String withPercent(Move move) {
        return amounts.of(move) + (move.percent() == null ? "" : " (" + wording.signed(move.percent()) + ")");
    }

    private List<Text> marginsOf(@Nullable BigDecimal before, @Nullable BigDecimal after) {
        Text now = part(wording.margin(after), isLoss(after));
        return before == null || after == null || wording.margin(before).equals(now.getText())
                ? List.of(now)
                : List.of(part(wording.margin(before), isLoss(before)), part(" → ", false), now);
    }

    private static Text part(String words, boolean loss) {
        Text text = new Text(words);
        text.getStyleClass().add(loss ? "loss" : "sentence");
        return text;
    }

    private static boolean isLoss(@Nullable BigDecimal margin) {
        return margin != null && margin.signum() < 0;
    }

    private static @Nullable BigDecimal numberIn(@Nullable Value value) {
        if (value instanceof Value.Price price) {
            return price.amount();
        }
        return value instanceof Value.Quantity quantity ? quantity.number() : null;
    }
}
