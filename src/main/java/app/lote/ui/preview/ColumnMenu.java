package app.lote.ui.preview;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.ReadOptions;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.geometry.Bounds;
import javafx.geometry.Side;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.Screen;

/**
 * The menu above a column, which says what it holds. It opens clear of its button: a choice box would shift its menu to
 * put the chosen item under the mouse, and a combo box would choose each item that an arrow key passes.
 */
final class ColumnMenu {

    /** The theme's, by which JavaFX places a menu before preview.css has made it smaller. */
    private static final double ITEM_HEIGHT = 36;

    private final Texts texts;
    private final PreviewViewModel model;
    private final int column;
    private final MenuButton button = new MenuButton();

    ColumnMenu(Texts texts, PreviewViewModel model, int column) {
        this.texts = texts;
        this.model = model;
        this.column = column;
        button.setMnemonicParsing(false);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setOnShowing(event -> button.setPopupSide(hasRoomBelow() ? Side.BOTTOM : Side.RIGHT));
    }

    /** A menu that does not fit is pushed up the screen, where one of its items would lie under the mouse. */
    private boolean hasRoomBelow() {
        Bounds place = button.localToScreen(button.getLayoutBounds());
        double bottom = place.getMaxY() + ITEM_HEIGHT * button.getItems().size();
        return Screen.getScreensForRectangle(place.getMinX(), place.getMinY(), 1, 1).stream()
                .allMatch(screen -> bottom < screen.getVisualBounds().getMaxY());
    }

    MenuButton button() {
        return button;
    }

    void show(ShownTable shown) {
        ColumnMap map = shown.map();
        List<Field> fields = Field.ALL.stream()
                .filter(field ->
                        feeds(map, field) || shown.table().columnsOf(field).contains(column))
                .toList();
        TermEdits termEdits = new TermEdits(shown.table());
        List<ListTerm> terms = termEdits.termsOf(column);
        boolean unused = fields.isEmpty() && terms.isEmpty();
        boolean ignored = map.ignored().contains(column);
        button.setId("column" + shown.table().letter(column));
        String uses =
                terms.isEmpty() ? names(map, fields) : texts.get(terms.get(0).label());
        button.setText(unused ? texts.get(ignored ? "preview.ignored" : "preview.extra") : uses);
        Tone tone = unused ? Tone.QUIET : Tone.BUSY;
        (shown.inQuestion().contains(column) ? Tone.DOUBTFUL : tone).applyTo(button);

        button.getItems().setAll(items(termEdits, fields, unused));
    }

    private List<MenuItem> items(TermEdits termEdits, List<Field> fields, boolean unused) {
        ColumnMap map = termEdits.shown().map();
        boolean ignored = map.ignored().contains(column);
        ColumnEdits edits = new ColumnEdits(map);
        List<MenuItem> items = new ArrayList<>();
        for (Field field : Field.ALL) {
            boolean keepsItsField = field == Field.SKU && (feeds(map, Field.NAME) || feeds(map, Field.BARCODE));
            items.add(item(
                    texts.get(model.labelOf(field)),
                    fields.contains(field),
                    termEdits.freeing(
                            column,
                            keepsItsField ? edits.code(List.of(column), List.of()) : edits.feed(column, field))));
        }
        if (!map.code().isEmpty() && !feeds(map, Field.SKU)) {
            items.add(1, item(texts.get("preview.add-to-code"), false, edits.addToCode(column)));
        }
        if (termEdits.shown().terms() != null) {
            items.add(termsMenu(termEdits, termEdits.termsOf(column)));
        }
        items.add(new SeparatorMenuItem());
        items.add(item(
                texts.get("preview.keep-extra"),
                unused && !ignored,
                termEdits.freeing(column, edits.keepAsExtra(column))));
        items.add(item(texts.get("preview.ignore"), ignored, termEdits.freeing(column, edits.ignore(column))));
        return items;
    }

    private Menu termsMenu(TermEdits edits, List<ListTerm> fed) {
        Menu menu = new Menu(texts.get("list.ui.terms"));
        ListTerm.ALL.forEach(term ->
                menu.getItems().add(item(texts.get(term.label()), fed.contains(term), edits.feed(column, term))));
        List<Integer> stock = edits.shown().columnsOf(Field.STOCK);
        if (!stock.isEmpty() && !stock.contains(column)) {
            menu.getItems().add(item(texts.get("list.ui.add-to-stock"), false, edits.addToStock(column)));
        }
        return menu;
    }

    private boolean feeds(ColumnMap map, Field field) {
        return field == Field.SKU
                ? map.code().contains(column) || map.spareCode().contains(column)
                : map.of(field) == column;
    }

    private String names(ColumnMap map, List<Field> fields) {
        boolean part = !map.joinedCode().isEmpty() || map.spareCode().contains(column);
        return fields.stream()
                .map(field -> field == Field.SKU && (part || fields.size() > 1)
                        ? texts.get(part ? "preview.code-part" : "preview.code-short")
                        : texts.get(model.labelOf(field)))
                .collect(Collectors.joining(", "));
    }

    private MenuItem item(String text, boolean chosen, UnaryOperator<ReadOptions> correction) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setSelected(chosen);
        item.setOnAction(event -> model.correct(correction));
        return item;
    }
}
