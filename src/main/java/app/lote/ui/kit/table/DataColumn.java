package app.lote.ui.kit.table;

import app.lote.model.catalog.ProductMatcher;
import app.lote.ui.kit.controls.UserText;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** One column of a {@link DataTable}. It asks for the width of its longest text, and is cut where the table has no room. */
public final class DataColumn<R> {
    /** Those of lote.css, with a little to spare. */
    static final double PADDING = 18;

    private static final double FONT_SIZE = 13;

    private static final double SORT_ARROW = 14;
    private static final double GAP = 20;
    private static final double NARROWEST = 72;
    private static final double WIDEST_WORD = 170;
    private static final double WIDEST = 520;

    /** Laying a text out is slow, so only those with the most letters are. */
    private static final int MOST_MEASURED = 4;

    final TableColumn<R, R> view = new TableColumn<>();

    private final Function<R, @Nullable String> text;
    private final BooleanProperty filled = new SimpleBooleanProperty(true);
    private @Nullable Function<R, @Nullable Node> drawing;
    private Function<R, @Nullable Node> icon = row -> null;
    private @Nullable Predicate<R> loss;
    private BiFunction<List<R>, Boolean, List<R>> sorter;
    private Sizing sizing = Sizing.CUT;
    private boolean optional;
    private double extraWidth;
    private double gap;
    private int mostLetters;

    private enum Sizing {
        CUT,
        WHOLE,
        WRAPPING,
        FIXED
    }

    DataColumn(String heading, Function<R, @Nullable String> text) {
        this.text = text;
        sorter = sorterBy(row -> textOf(row).isEmpty() ? null : ProductMatcher.plain(textOf(row)));
        view.setText(heading);
        view.setPrefWidth(NARROWEST);
        view.setSortable(false);
        view.setReorderable(false);
        view.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
        view.setCellFactory(any -> new RowCell<>(this));
        view.visibleProperty().bind(filled);
    }

    /** It is never cut, as long as it is no longer than a code or a date. */
    public DataColumn<R> whole() {
        sizing = Sizing.WHOLE;
        return this;
    }

    /** For sentences, which must be read to their end. The table must have the style class {@code rows}. */
    public DataColumn<R> wrapping() {
        sizing = Sizing.WRAPPING;
        return this;
    }

    /** For a few values that repeat, and are known by their start. It is cut first, so that a product's name need not be. */
    public DataColumn<R> minor() {
        return styled(SharedWidths.MINOR);
    }

    public DataColumn<R> fixed(double width) {
        sizing = Sizing.FIXED;
        view.setMinWidth(width);
        view.setMaxWidth(width);
        return this;
    }

    public DataColumn<R> styled(String style) {
        view.getStyleClass().add(style);
        return this;
    }

    /** For numbers, which end at the right edge, where the next column's text starts at the left. */
    public DataColumn<R> apartFromNext() {
        gap = GAP;
        return styled("apart");
    }

    /** It leaves its room to the others while no row has a text in it. */
    public DataColumn<R> optional() {
        optional = true;
        filled.set(false);
        return this;
    }

    public DataColumn<R> shownWhile(ObservableValue<Boolean> wanted) {
        view.visibleProperty()
                .bind(filled.flatMap(any -> wanted.map(on -> any && on)).orElse(false));
        return this;
    }

    public DataColumn<R> headed(ObservableValue<String> heading) {
        view.textProperty().bind(heading);
        return this;
    }

    /** The node stands in place of the text, which still gives the width and the order. */
    public DataColumn<R> drawn(Function<R, @Nullable Node> node) {
        drawing = node;
        return this;
    }

    /** Like {@link #drawn}, for a node that takes more lines where it lacks width. */
    public DataColumn<R> drawnWrapping(Function<R, @Nullable Region> node) {
        return wrapping().drawn(row -> {
            Region lines = node.apply(row);
            if (lines == null) {
                return null;
            }
            // A cell does not tell its content how wide it may be, so the column does. A group takes the height that
            // follows.
            lines.prefWidthProperty().bind(view.widthProperty().subtract(PADDING));
            return new Group(lines);
        });
    }

    /** It stands before the text. */
    public DataColumn<R> withIcon(Function<R, @Nullable Node> node, double width) {
        icon = node;
        extraWidth = width;
        return this;
    }

    public DataColumn<R> markingLoss(Predicate<R> isLoss) {
        loss = isLoss;
        return this;
    }

    /** In place of its text. Rows that have no key come last, either way. */
    public <K extends Comparable<? super K>> DataColumn<R> sortedBy(Function<R, @Nullable K> key) {
        sorter = sorterBy(key);
        return this;
    }

    String heading() {
        return view.getText();
    }

    String textOf(R row) {
        return UserText.oneLine(text.apply(row));
    }

    boolean isDrawn() {
        return drawing != null;
    }

    boolean wraps() {
        return sizing == Sizing.WRAPPING;
    }

    @Nullable
    Node graphicOf(R row) {
        return (drawing == null ? icon : drawing).apply(row);
    }

    boolean isLoss(R row) {
        return loss != null && loss.test(row);
    }

    List<R> sort(List<R> rows, boolean descending) {
        return sorter.apply(rows, descending);
    }

    /** Returns whether it has appeared or gone. */
    boolean follow(List<R> rows) {
        boolean before = filled.get();
        filled.set(!optional || rows.stream().anyMatch(row -> !textOf(row).isEmpty()));
        return before != filled.get();
    }

    /** Unless it starts {@code anew}, it only grows, so that it keeps still while the user searches or turns pages. */
    void fit(List<R> rows, boolean anew) {
        if (sizing == Sizing.FIXED) {
            return;
        }
        List<String> texts = rows.stream().map(this::textOf).toList();
        mostLetters = texts.stream().mapToInt(String::length).reduce(anew ? 0 : mostLetters, Math::max);
        double heading = widest(Stream.of(heading()), true) + (view.isSortable() ? SORT_ARROW : 0) + gap;
        double whole = widest(texts.stream(), loss != null) + extraWidth + gap;
        double least = switch (sizing) {
            case WHOLE -> whole;
            case WRAPPING -> widest(texts.stream().flatMap(Pattern.compile(" (?!→)")::splitAsStream), false);
            case CUT, FIXED -> Math.min(whole, NARROWEST);
        };
        view.setMinWidth(
                Math.max(anew ? 0 : view.getMinWidth(), Math.ceil(Math.max(heading, Math.min(least, WIDEST_WORD)))));
        view.setPrefWidth(Math.max(anew ? 0 : view.getPrefWidth(), Math.max(heading, Math.min(whole, WIDEST))));
    }

    /** For the rows of a long table that come into view after those that it was fitted to. */
    void makeRoomFor(R row, String shown) {
        if (sizing == Sizing.WHOLE && shown.length() > mostLetters) {
            mostLetters = shown.length();
            Platform.runLater(() -> {
                fit(List.of(row), false);
                SharedWidths.share(view.getTableView());
            });
        }
    }

    private static double widest(Stream<String> texts, boolean bold) {
        Text sample = new Text();
        sample.setFont(Font.font(null, bold ? FontWeight.BOLD : FontWeight.NORMAL, FONT_SIZE));
        return PADDING
                + texts.distinct()
                        .sorted(Comparator.comparingInt(String::length).reversed())
                        .limit(MOST_MEASURED)
                        .mapToDouble(text -> {
                            sample.setText(text);
                            return sample.getLayoutBounds().getWidth();
                        })
                        .max()
                        .orElse(0);
    }

    /** It works each row's key out once. */
    private static <R, K extends Comparable<? super K>> BiFunction<List<R>, Boolean, List<R>> sorterBy(
            Function<R, @Nullable K> key) {
        record Entry<A, B>(A row, @Nullable B key) {}
        return (rows, descending) -> {
            Comparator<K> order = descending ? Comparator.reverseOrder() : Comparator.naturalOrder();
            return rows.stream()
                    .map(row -> new Entry<R, K>(row, key.apply(row)))
                    .sorted(Comparator.comparing(Entry::key, Comparator.nullsLast(order)))
                    .map(Entry::row)
                    .toList();
        };
    }
}
