package app.lote.ui.preview;

import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

final class OptionsController {
    private final ScreenContext context;
    private final PreviewViewModel model;

    @FXML
    private ComboBox<PricesViewModel.Origin> origin;

    @FXML
    private TextField address;

    @FXML
    private ComboBox<Boolean> start;

    @FXML
    private TextField time;

    @FXML
    private CheckBox keepSheetPrice;

    @FXML
    private Label estimate;

    OptionsController(ScreenContext context, PreviewViewModel model) {
        this.context = context;
        this.model = model;
    }

    @FXML
    void initialize() {
        PricesViewModel prices = model.prices();
        OptionsViewModel options = model.options();
        Bind.choice(origin, prices.origins(), prices.origin(), prices::choose, prices::name);
        address.textProperty().bindBidirectional(prices.address());
        address.visibleProperty().bind(prices.origin().map(PricesViewModel.Origin::typed));
        keepSheetPrice.selectedProperty().bindBidirectional(prices.keepSheetPrice());
        Bind.shown(keepSheetPrice, prices.pricing().map(pricing -> pricing.source() != null));
        Bind.line(estimate, model.estimate());
        Bind.choice(
                start,
                List.of(false, true),
                options.later,
                later -> context.text(later ? "ui.options.later" : "ui.options.now"));
        time.textProperty().bindBidirectional(options.time);
        Bind.shown(time, options.later);
    }
}
