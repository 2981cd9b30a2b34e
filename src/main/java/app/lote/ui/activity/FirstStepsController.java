package app.lote.ui.activity;

import app.lote.model.job.JobStatus;
import app.lote.model.shop.Shop;
import app.lote.ui.jobs.JobTraits;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import app.lote.ui.suppliers.SupplierCommands;
import atlantafx.base.theme.Styles;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** The way from an empty Lote to a shop and a supplier. It stays until the user has imported something of their own. */
final class FirstStepsController {
    private final ScreenContext context;

    @FXML
    private Node root;

    @FXML
    private Button connect;

    @FXML
    private Label connected;

    @FXML
    private Button chooseList;

    FirstStepsController(ScreenContext context) {
        this.context = context;
    }

    @FXML
    void initialize() {
        ObservableValue<QueueSnapshot> snapshot =
                context.watch(context.activity().snapshot());
        ObservableValue<String> shop = snapshot.map(
                now -> now.realShops().stream().findFirst().map(Shop::name).orElse(null));
        Bind.shown(root, snapshot.map(FirstStepsController::isStarting));
        Bind.line(connected, shop.map(name -> context.text("ui.first.shop.done", name)));
        Bind.shown(connect, connected.visibleProperty().not());
        Bind.styled(chooseList, connected.visibleProperty(), Styles.ACCENT, "first");
        Bind.action(connect, () -> context.navigator().go(new Wish.NewShop()));
        Bind.action(chooseList, new SupplierCommands(context)::addFromList);
    }

    /** While a sample is being tried the steps stay hidden, until it has been published to the demo shop. */
    private static boolean isStarting(QueueSnapshot now) {
        Set<String> demos = now.jobs().stream()
                .filter(job -> job.job().spec().bringsDemoData())
                .map(JobStatus::catalog)
                .collect(Collectors.toSet());
        boolean nothingOwn = now.newestId() == now.jobs().size()
                && now.jobs().stream()
                        .noneMatch(job -> JobTraits.of(job).readsFile() && !demos.contains(job.catalog()));
        boolean published =
                now.jobs().stream().anyMatch(job -> JobTraits.of(job).sendsToShop() && !job.isDryRun());
        return now.jobs().isEmpty()
                || (nothingOwn && (published || !now.realShops().isEmpty()));
    }
}
