package app.lote.ui.suppliers;

import app.lote.model.job.DemoScope;
import app.lote.model.supplier.Supplier;
import app.lote.ui.kit.controls.EditorPane;
import app.lote.ui.kit.controls.IconButton;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import app.lote.ui.rules.SupplierEditorController;
import app.lote.ui.ties.UnmatchedController;
import atlantafx.base.theme.Styles;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Three layers, of which the top one shows: the overview, a supplier's page, and its rules' form or its ties by name. */
public final class SuppliersPlaceController {
    private final ScreenContext context;
    private final BooleanProperty tying = new SimpleBooleanProperty();
    private EditorPane pages;
    private EditorPane forms;

    @FXML
    private Node base;

    @FXML
    private StackPane overview;

    @FXML
    private StackPane page;

    @FXML
    private StackPane editor;

    public SuppliersPlaceController(ScreenContext context) {
        this.context = context;
    }

    @FXML
    void initialize() {
        pages = new EditorPane(overview, page);
        forms = new EditorPane(base, editor);
        ScreenContext own = context.within(base.visibleProperty().and(overview.visibleProperty()));
        overview.getChildren().add(context.load(new SuppliersController(own, this)));
        context.scope().map(DemoScope::inDemo).subscribe((before, now) -> closePage());
        context.onWish(Wish.SupplierTies.class, wish -> {
            if (tying.get() || editor.getChildren().isEmpty()) {
                tieByName(wish.supplier());
            }
        });
        // A form that is open stays on top, with what has been typed into it.
        context.onWish(Wish.SupplierPage.class, wish -> {
            if (tying.get()) {
                closeForm();
            }
            showPage(wish.supplier());
        });
    }

    public void showPage(int supplier) {
        showPage(supplier, PageSection.first());
    }

    void showPage(int supplier, PageSection section) {
        StackPane holder = new StackPane();
        holder.setMinSize(0, 0);
        page.getChildren().setAll(holder);
        ScreenContext own = context.within(
                base.visibleProperty().and(holder.parentProperty().isNotNull()));
        holder.getChildren().add(context.load(new SupplierPageController(own, this, supplier, section)));
        pages.open(holder);
    }

    void closePage() {
        pages.close();
    }

    void edit(Supplier supplier) {
        forms.open(context.load(new SupplierEditorController(context, supplier, this::closeForm)));
    }

    void tieByName(Supplier supplier) {
        tying.set(true);
        Button back = new IconButton(Feather.ARROW_LEFT, context.text("ui.back"), this::closeForm);
        back.setCancelButton(true);
        HBox heading = new HBox(
                back, new Prose(context.text("supplierui.unmatched.heading", supplier.name()), Styles.TITLE_3));
        heading.getStyleClass().add("row");
        VBox screen = new VBox(heading);
        screen.getStyleClass().addAll("page", "form");
        editor.getChildren().setAll(screen);
        ScreenContext own = context.within(screen.parentProperty().isNotNull());
        Parent offers = context.load(new UnmatchedController(own, supplier));
        VBox.setVgrow(offers, Priority.ALWAYS);
        screen.getChildren().add(offers);
        forms.open(screen);
    }

    private void closeForm() {
        tying.set(false);
        forms.close();
        context.queue().refresh();
    }
}
