package app.lote.ui.sources;

import app.lote.model.source.PriceSource;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

public final class SourcesController {
    private final ScreenContext context;
    private final SourcesViewModel model;

    @FXML
    private Node empty;

    @FXML
    private Button addFirst;

    @FXML
    private Node side;

    @FXML
    private ListView<PriceSource> sources;

    @FXML
    private Button add;

    @FXML
    private StackPane editor;

    public SourcesController(ScreenContext context) {
        this.context = context;
        this.model = new SourcesViewModel(context);
    }

    @FXML
    void initialize() {
        ObservableValue<Boolean> idle = model.editing().map(any -> false).orElse(true);
        Bind.shown(empty, model.all().flatMap(all -> all.isEmpty() ? idle : null));
        Bind.shown(side, model.all().map(all -> !all.isEmpty()));
        List.of(add, addFirst).forEach(button -> Bind.action(button, model::add));
        sources.setCellFactory(TextFieldListCell.forListView(Bind.converter(PriceSource::name)));
        model.all().subscribe((before, all) -> {
            sources.getItems().setAll(all);
            selectEdited();
            if (before == null) {
                (all.isEmpty() ? addFirst : sources).requestFocus();
            }
        });
        sources.getSelectionModel()
                .selectedItemProperty()
                .subscribe((before, chosen) -> Optional.ofNullable(chosen).ifPresent(model::edit));
        model.editing().subscribe((before, editing) -> show(editing));
    }

    private void show(SourcesViewModel.@Nullable Editing editing) {
        editor.getChildren().clear();
        if (editing != null) {
            editor.getChildren().add(context.load(new SourceController(context, editing.form(), model::leave)));
            editor.applyCss();
            Bind.focusFirstIn(editor);
        }
        selectEdited();
    }

    private void selectEdited() {
        Optional.ofNullable(model.editing().getValue())
                .flatMap(SourcesViewModel.Editing::saved)
                .filter(sources.getItems()::contains)
                .ifPresentOrElse(sources.getSelectionModel()::select, sources.getSelectionModel()::clearSelection);
    }
}
