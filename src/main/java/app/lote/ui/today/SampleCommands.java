package app.lote.ui.today;

import app.lote.model.catalog.CatalogName;
import app.lote.queue.Caller;
import app.lote.service.sample.ShopSample;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.ScreenContext;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Trying Lote on made-up data, and the way back from it. */
public record SampleCommands(ScreenContext context) {
    /** A button for each sample. The demo shop takes a few seconds to make, which shows beside them. */
    public Node buttons(String... styles) {
        AsyncAction making = context.asyncAction();
        Button shop = new LabelledAction(context.text("ui.drop.demo-shop"), () -> tryDemoShop(making)).button(styles);
        Button sample = new LabelledAction(context.text("ui.drop.sample"), this::trySample).button(styles);
        Label busy = new Label(context.text("today.demo.making"));
        Bind.shown(busy, making.busy());
        HBox row = new HBox(shop, sample, busy, Prose.error(making.error()));
        row.getStyleClass().add("row");
        return row;
    }

    /** To the catalog of the user's first shop, or else the default one. */
    public void leaveDemo() {
        context.navigator()
                .catalog()
                .set(context.queue().snapshot().getValue().realShops().stream()
                        .map(shop -> shop.catalog().name())
                        .findFirst()
                        .orElse(CatalogName.MAIN));
    }

    void removeDemo() {
        context.request(() -> new ShopSample(context.lote()).remove(Caller.WINDOW), this::leaveDemo);
    }

    private void trySample() {
        context.request(() -> context.lote().imports().demo(Caller.WINDOW));
        if (context.scope().getValue().inDemo()) {
            leaveDemo();
        }
        context.navigator().go(Place.Screen.TODAY);
    }

    private void tryDemoShop(AsyncAction making) {
        making.submit(() -> Caller.WINDOW, new ShopSample(context.lote())::start, list -> {
            context.navigator().catalog().set(list.catalog());
            context.navigator().go(Place.Screen.TODAY);
        });
    }
}
