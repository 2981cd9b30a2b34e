package app.lote.ui.sources;

import app.lote.model.run.Callbacks;
import app.lote.model.shop.Shop;
import app.lote.model.source.PriceSource;
import app.lote.ui.kit.controls.ActionRow;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.EditorPane;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The price sources' panel of Settings. */
public final class SourcesController {
    private final ScreenContext context;
    private final SourcesViewModel model;
    private final EditorPane editor;

    @FXML
    private Node empty;

    @FXML
    private VBox sources;

    @FXML
    private Label shops;

    @FXML
    private Button add;

    public SourcesController(ScreenContext context, EditorPane editor) {
        this.context = context;
        this.model = new SourcesViewModel(context);
        this.editor = editor;
    }

    @FXML
    void initialize() {
        Bind.shown(empty, model.all().map(List::isEmpty));
        Bind.shown(sources, model.all().map(all -> !all.isEmpty()));
        Bind.action(add, model::add);
        Bind.line(
                shops,
                context.watch(context.queue().snapshot())
                        .map(now -> now.realShops().stream().map(Shop::name).collect(Collectors.joining(", ")))
                        .map(names -> names.isEmpty() ? "" : context.text("shopui.as-source", names)));
        model.all()
                .subscribe((before, all) -> sources.getChildren()
                        .setAll(all.stream().map(this::line).toList()));
        model.editing().subscribe((before, editing) -> {
            if (editing == null) {
                editor.close();
            } else {
                editor.open(
                        context.load(new SourceController(context, editing.form(), model::remove, model::closeEditor)));
            }
        });
    }

    private Node line(PriceSource source) {
        VBox names =
                new VBox(new Prose(source.name(), Styles.TEXT_BOLD), new Prose(Callbacks.shown(source.url()), "hint"));
        Button edit = new LabelledAction(context.text("ui.edit"), () -> model.edit(source))
                .buttonOn(source.name(), context.texts());
        return new ActionRow(names, edit);
    }
}
