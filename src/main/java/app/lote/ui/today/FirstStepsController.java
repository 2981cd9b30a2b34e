package app.lote.ui.today;

import app.lote.model.shop.Shop;
import app.lote.service.sample.ShopSample;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The way from an empty Lote to a reviewed publish. Every file comes in by one button, and its preview asks whose it is. */
final class FirstStepsController {
    private final ScreenContext context;

    @FXML
    private Button connect;

    @FXML
    private Label connected;

    @FXML
    private Button chooseFirst;

    @FXML
    private HBox samples;

    FirstStepsController(ScreenContext context) {
        this.context = context;
    }

    @FXML
    void initialize() {
        ObservableValue<String> shop = context.watch(context.queue().snapshot())
                .map(now -> now.shops().stream()
                        .filter(any -> !now.scope(ShopSample.CATALOG).isDemo(any.catalog()))
                        .findFirst()
                        .map(Shop::name)
                        .orElse(null));
        Bind.line(connected, shop.map(name -> context.text("ui.first.shop.done", name)));
        Bind.shown(connect, connected.visibleProperty().not());
        Bind.styled(chooseFirst, connected.visibleProperty(), Styles.ACCENT, "first");
        Bind.action(connect, () -> context.navigator().go(new Wish.NewShop()));
        Bind.action(chooseFirst, new JobCommands(context)::chooseFiles);
        samples.getChildren().add(new SampleCommands(context).buttons(Styles.FLAT, Styles.ACCENT));
    }
}
