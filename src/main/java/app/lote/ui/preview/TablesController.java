package app.lote.ui.preview;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.sheet.Preview;
import app.lote.model.sheet.Repeats;
import app.lote.model.sheet.Tabs;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.UserText;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;

/** Which tabs are read, which table and columns are in view, and what a repeated code means. Each shows only if it matters. */
final class TablesController {

    private static final int MOST_TABS_LISTED = 200;

    private final Texts texts;
    private final PreviewViewModel model;

    @FXML
    private FlowPane bar;

    @FXML
    private MenuButton sheets;

    @FXML
    private ComboBox<Integer> shownTable;

    @FXML
    private ComboBox<ColumnRange> columns;

    @FXML
    private ComboBox<Repeats> repeats;

    TablesController(Texts texts, PreviewViewModel model) {
        this.texts = texts;
        this.model = model;
    }

    @FXML
    void initialize() {
        model.preview().subscribe(preview -> Optional.ofNullable(preview).ifPresent(this::showTabs));
        Bind.shown(
                sheets.getParent(),
                model.preview().map(preview -> preview.tabs().size() > 1));

        ObservableValue<List<Integer>> tables = model.preview().map(ShownTable::indexesIn);
        Bind.choice(shownTable, tables, model.shownTable().map(ShownTable::index), model::showTable, this::nameOfTable);
        Bind.shown(shownTable.getParent(), tables.map(all -> all.size() > 1));
        // The same indexes may stand for other tables now.
        model.preview().subscribe(any -> shownTable.setConverter(Bind.converter(this::nameOfTable)));

        ObservableValue<List<ColumnRange>> ranges = model.shownTable().map(ColumnRange::of);
        Bind.choice(columns, ranges, model.columns(), model::showColumns, ColumnRange::label);
        Bind.shown(columns.getParent(), ranges.map(all -> all.size() > 1));

        Bind.choice(
                repeats,
                new SimpleObjectProperty<>(List.of(Repeats.values())),
                model.preview()
                        .map(preview -> requireNonNullElse(preview.layout().repeats(), Repeats.LAST)),
                meaning -> model.correct(options -> options.with(meaning)),
                meaning -> texts.get("preview.repeats." + meaning.key()));
        Bind.shown(repeats.getParent(), model.preview().map(TablesController::hasSettledRepeats));

        BooleanExpression any = new SimpleBooleanProperty();
        for (Node part : bar.getChildren()) {
            any = any.or(part.visibleProperty());
        }
        Bind.shown(bar, any);
    }

    private static boolean hasSettledRepeats(Preview preview) {
        return (preview.layout().repeats() != null || preview.totals().repeated() > 0)
                && !PreviewQuestions.blockImport(preview);
    }

    private String nameOfTable(int index) {
        Preview preview = model.preview().getValue();
        return preview == null || index >= preview.layout().tables().size()
                ? ""
                : new ShownTable(preview, index).label(texts);
    }

    private void showTabs(Preview preview) {
        List<String> read = preview.layout().sheets();
        sheets.setText(
                read.size() == 1
                        ? UserText.oneLine(read.get(0))
                        : texts.get(
                                "preview.sheets.some",
                                read.size(),
                                preview.tabs().size()));
        sheets.getItems()
                .setAll(preview.tabs().stream()
                        .limit(MOST_TABS_LISTED)
                        .map(tab -> item(tab, preview))
                        .toList());
    }

    private MenuItem item(Preview.Tab tab, Preview preview) {
        List<String> read = preview.layout().sheets();
        String name = UserText.oneLine(tab.name());
        CheckMenuItem item =
                new CheckMenuItem(tab.holdsProducts() ? name : texts.get("preview.sheets.no-products", name));
        item.setMnemonicParsing(false);
        item.setSelected(read.contains(tab.name()));
        item.setDisable(read.equals(List.of(tab.name())));
        item.setOnAction(event -> {
            List<String> chosen = preview.tabs().stream()
                    .map(Preview.Tab::name)
                    .filter(other -> read.contains(other) != other.equals(tab.name()))
                    .toList();
            model.correct(options -> options.with(Tabs.named(chosen)));
        });
        return item;
    }
}
