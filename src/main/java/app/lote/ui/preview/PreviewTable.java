package app.lote.ui.preview;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.controls.Tone;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;

/** The first rows, with a field chooser above each column. */
final class PreviewTable {
    private static final List<Optional<Field>> CHOICES = Stream.concat(
                    Stream.of(Field.values()).map(Optional::of), Stream.of(Optional.<Field>empty()))
            .toList();
    private static final int COLUMNS_AT_ONCE = 7;
    private static final double CHOOSER_FRAME = 56;
    private static final double MOST_WIDTH = 290;
    private static final double LETTER_WIDTH = 7.6;

    private final Texts texts;
    private final PreviewViewModel model;
    private final TableView<Preview.Row> table;
    private final Map<Integer, ChoiceBox<Optional<Field>>> choosers = new HashMap<>();
    private final PauseTransition breather = new PauseTransition(javafx.util.Duration.millis(100));
    private ColumnRange range = new ColumnRange(0, 0);
    private List<String> headers = List.of();
    private boolean following;

    PreviewTable(Texts texts, PreviewViewModel model, TableView<Preview.Row> table) {
        this.texts = texts;
        this.model = model;
        this.table = table;
        breather.setOnFinished(event -> {
            addColumns();
            Optional.ofNullable(model.preview().getValue()).map(Preview::layout).ifPresent(this::showFields);
        });
    }

    /** The columns stay while the headers do, so that the user keeps their place in a wide sheet. */
    void show(Preview preview, ColumnRange wanted) {
        table.getItems().setAll(preview.rows());
        if (!preview.layout().headers().equals(headers) || !wanted.equals(range)) {
            headers = preview.layout().headers();
            range = wanted;
            choosers.clear();
            table.getColumns().setAll(List.of(numbers()));
            table.scrollToColumnIndex(0);
            addColumns();
        }
        showFields(preview.layout());
    }

    /** A screenful at a time, so that the first rows of a wide sheet show as soon as those of a narrow one. */
    private void addColumns() {
        int next = range.from() + choosers.size();
        int end = Math.min(next + COLUMNS_AT_ONCE, range.to());
        table.getColumns()
                .addAll(IntStream.range(next, end).mapToObj(this::column).toList());
        if (end < range.to()) {
            breather.playFromStart();
        } else if (next > range.from()) {
            table.refresh(); // or the scroll bar would not reach the later columns
        }
    }

    private void showFields(Layout layout) {
        following = true;
        choosers.forEach((index, chooser) -> {
            Optional<Field> field = fieldOf(layout, index);
            chooser.setValue(field);
            (field.isPresent() ? Tone.BUSY : Tone.QUIET).applyTo(chooser);
        });
        following = false;
    }

    private TableColumn<Preview.Row, Preview.Row> numbers() {
        TableColumn<Preview.Row, Preview.Row> column = plainColumn(PreviewCell.NUMBER);
        column.setText(texts.get("ui.column.row"));
        column.setPrefWidth(76);
        return column;
    }

    private TableColumn<Preview.Row, Preview.Row> column(int index) {
        TableColumn<Preview.Row, Preview.Row> column = plainColumn(index);
        Label header = new Label(
                Layout.letter(index) + "  " + (index < headers.size() ? TextCell.oneLine(headers.get(index)) : ""));
        ChoiceBox<Optional<Field>> chooser = chooser(index);
        chooser.setAccessibleText(texts.get("preview.chooser", header.getText()));
        chooser.focusedProperty().subscribe((before, focused) -> {
            if (focused && chooser.isFocusVisible()) {
                table.scrollToColumn(column);
            }
        });
        VBox heading = new VBox(5, chooser, header);
        heading.setAlignment(Pos.CENTER_LEFT);
        heading.prefWidthProperty().bind(column.widthProperty());
        column.setGraphic(heading);
        column.setMinWidth(
                CHOOSER_FRAME + LETTER_WIDTH * texts.get(Field.SKU.label()).length());
        column.setPrefWidth(Math.min(
                MOST_WIDTH,
                LETTER_WIDTH * (Math.max(longestCell(index), header.getText().length() + 2) + 3)));
        return column;
    }

    /** A choice box, because a combo box would choose each field that an arrow key passes over. */
    private ChoiceBox<Optional<Field>> chooser(int index) {
        ChoiceBox<Optional<Field>> chooser = new ChoiceBox<>(FXCollections.observableArrayList(CHOICES));
        chooser.setId("column" + Layout.letter(index));
        chooser.setMaxWidth(Double.MAX_VALUE);
        chooser.setConverter(
                Bind.converter(field -> texts.get(field.map(Field::label).orElse(Message.of("preview.keep")))));
        chooser.valueProperty().subscribe((before, field) -> {
            Preview shown = model.preview().getValue();
            if (!following && shown != null) {
                model.correct(reading -> reading.withColumn(shown.layout(), index, field));
            }
        });
        choosers.put(index, chooser);
        return chooser;
    }

    private TableColumn<Preview.Row, Preview.Row> plainColumn(int index) {
        TableColumn<Preview.Row, Preview.Row> column = new TableColumn<>();
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
        column.setCellFactory(ignored -> new PreviewCell(texts, index));
        return column;
    }

    private int longestCell(int index) {
        return table.getItems().stream()
                .mapToInt(row -> PreviewCell.textOf(row, index).length())
                .max()
                .orElse(0);
    }

    private static Optional<Field> fieldOf(Layout layout, int column) {
        return layout.columns().entrySet().stream()
                .filter(entry -> entry.getValue() == column)
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
