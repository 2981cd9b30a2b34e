package app.lote.ui.preview;

import static java.util.Objects.requireNonNull;

import app.lote.model.sheet.Preview;
import app.lote.text.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The first rows of one table, with a menu above each column. */
final class PreviewTable {

    private static final int COLUMNS_AT_ONCE = 7;
    private static final double MENU_FRAME = 60;
    private static final double MOST_WIDTH = 290;
    private static final double LETTER_WIDTH = 7.6;
    private static final double MOST_SPARE_TAKEN = 140;
    private static final double SCROLL_BAR = 20;

    private final Texts texts;
    private final PreviewViewModel model;
    private final TableView<Preview.Row> table;
    private final List<ColumnMenu> menus = new ArrayList<>();
    private final PauseTransition pause = new PauseTransition(Duration.millis(100));
    private ColumnRange range = new ColumnRange(0, 0);
    private @Nullable ShownTable shown;
    private int askedAbout = -1;
    private boolean scrolled;

    /** How much wider than it asked the widest column has been made. */
    private double spareTaken;

    PreviewTable(Texts texts, PreviewViewModel model, TableView<Preview.Row> table) {
        this.texts = texts;
        this.model = model;
        this.table = table;
        pause.setOnFinished(event -> addColumnsOrScroll(requireNonNull(shown)));
        table.widthProperty().subscribe((before, now) -> Platform.runLater(this::useSpareRoom));
    }

    /** The columns stay while the headers do, so that the user keeps their place in a wide sheet. */
    void show(ShownTable next, ColumnRange wanted) {
        boolean same = shown != null
                && shown.map().headers().equals(next.map().headers())
                && shown.table().block().equals(next.table().block())
                && shown.isOfPdf() == next.isOfPdf()
                && wanted.equals(range);
        shown = next;
        table.getItems().setAll(next.rows());
        if (!same) {
            range = wanted;
            askedAbout = -1;
            spareTaken = 0;
            menus.clear();
            table.getColumns().setAll(List.of(numbers(next)));
            scrollToStart();
            addColumns(next);
        }
        menus.forEach(menu -> menu.show(next));
        int asked = next.inQuestion().stream().findFirst().orElse(-1);
        scrolled &= asked == askedAbout;
        askedAbout = asked;
        pause.playFromStart();
    }

    /** A screenful at a time, so that the first rows of a wide sheet show as soon as those of a narrow one. */
    private void addColumns(ShownTable from) {
        int next = range.from() + menus.size();
        for (int index = next; index < Math.min(next + COLUMNS_AT_ONCE, range.to()); index++) {
            table.getColumns().add(column(from, index));
        }
        useSpareRoom();
    }

    /** A column's width is only an estimate, and too small for names in capitals. So the widest takes room that is left over. */
    private void useSpareRoom() {
        double used =
                table.getColumns().stream().mapToDouble(TableColumn::getWidth).sum() - spareTaken;
        double spare = Math.max(0, Math.min(MOST_SPARE_TAKEN, table.getWidth() - SCROLL_BAR - used));
        table.getColumns().stream()
                .max(Comparator.comparingDouble(TableColumn::getWidth))
                .ifPresent(widest -> {
                    widest.setPrefWidth(widest.getWidth() - spareTaken + spare);
                    spareTaken = spare;
                });
    }

    /** Scrolling waits until the columns are all there, and have been laid out. */
    private void addColumnsOrScroll(ShownTable from) {
        if (range.from() + menus.size() < range.to()) {
            addColumns(from);
            if (range.from() + menus.size() == range.to()) {
                table.refresh(); // or the scroll bar would not reach the later columns
            }
            pause.playFromStart();
        } else if (!scrolled && askedAbout >= range.from() && askedAbout < range.to()) {
            scrolled = true;
            scrollTo(table.getColumns().get(1 + askedAbout - range.from()));
        }
    }

    /**
     * Not with {@code scrollToColumn}: that tries again without pause until its column is laid out, and so keeps a core busy for
     * good if the column is replaced first.
     */
    private void scrollToStart() {
        for (Node node : table.lookupAll(".scroll-bar")) {
            if (node instanceof ScrollBar bar && bar.getOrientation() == Orientation.HORIZONTAL) {
                bar.setValue(0);
            }
        }
    }

    private void scrollTo(TableColumn<Preview.Row, ?> column) {
        Node heading = column.getGraphic();
        Bounds place = table.sceneToLocal(heading.localToScene(heading.getLayoutBounds()));
        if (place.getMinX() < 0 || place.getMaxX() > table.getWidth()) {
            table.refresh(); // or its rows may be drawn at an earlier height, over the text below
            table.layout(); // rows that are made anew after the scroll would stay blank
            table.scrollToColumn(column);
        }
    }

    private TableColumn<Preview.Row, Preview.Row> numbers(ShownTable from) {
        TableColumn<Preview.Row, Preview.Row> column = plainColumn(PreviewCell.NUMBER);
        column.setText(texts.get(from.isOfPdf() ? "preview.page.column" : "ui.column.row"));
        column.setPrefWidth(from.isOfPdf() ? 92 : 76);
        return column;
    }

    private TableColumn<Preview.Row, Preview.Row> column(ShownTable from, int index) {
        TableColumn<Preview.Row, Preview.Row> column = plainColumn(index);
        Label header = new Label(from.table().letter(index) + "  " + from.header(index));
        ColumnMenu menu = new ColumnMenu(texts, model, index);
        menus.add(menu);
        menu.show(from);
        MenuButton button = menu.button();
        button.setAccessibleHelp(texts.get("preview.chooser", header.getText()));
        button.focusedProperty().subscribe((before, focused) -> {
            if (focused && button.isFocusVisible()) {
                scrollTo(column);
            }
        });
        VBox heading = new VBox(5, button, header);
        heading.setAlignment(Pos.CENTER_LEFT);
        heading.prefWidthProperty().bind(column.widthProperty());
        column.setGraphic(heading);
        column.minWidthProperty()
                .bind(button.textProperty()
                        .map(text -> MENU_FRAME
                                + LETTER_WIDTH
                                        * Math.max(
                                                text.length(),
                                                texts.get("preview.extra").length())));
        column.setPrefWidth(Math.min(
                MOST_WIDTH,
                LETTER_WIDTH * (Math.max(longestCell(index), header.getText().length() + 2) + 3)));
        return column;
    }

    private TableColumn<Preview.Row, Preview.Row> plainColumn(int index) {
        TableColumn<Preview.Row, Preview.Row> column = new TableColumn<>();
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
        column.setCellFactory(ignored -> new PreviewCell(texts, index, () -> requireNonNull(shown)));
        return column;
    }

    private int longestCell(int index) {
        return table.getItems().stream()
                .mapToInt(row -> PreviewCell.textOf(row, index).length())
                .max()
                .orElse(0);
    }
}
