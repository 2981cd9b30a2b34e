package app.lote.ui.shell;

import app.lote.ui.history.HistoryController;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.Place.Screen;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.preview.PreviewController;
import app.lote.ui.products.ProductsController;
import app.lote.ui.publish.ShopReviewController;
import app.lote.ui.report.ReportController;
import app.lote.ui.settings.SettingsController;
import app.lote.ui.suppliers.SuppliersPlaceController;
import app.lote.ui.today.TodayController;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Parent;
import org.jspecify.annotations.Nullable;

/** Makes each screen when it is first wanted. Those of the tabs are kept, with whatever was typed into them. */
final class Screens {
    private final ScreenContext context;
    private final Map<Screen, LoadedScreen> kept = new EnumMap<>(Screen.class);
    private @Nullable LoadedScreen current;

    private record LoadedScreen(Parent view, BooleanProperty showing) {}

    Screens(ScreenContext context) {
        this.context = context;
    }

    Parent show(Place place) {
        if (current != null) {
            current.showing().unbind();
            current.showing().set(false);
        }
        if (context.navigator().waiting().getValue().isEmpty()) {
            kept.remove(Screen.PREVIEW);
        }
        LoadedScreen screen = place.jobId() != 0 ? load(place) : kept.computeIfAbsent(place.screen(), s -> load(place));
        screen.showing().bind(context.showing());
        current = screen;
        return screen.view();
    }

    /** Makes a tab's screen, which behaves as if it were shown while that holds. Empty if it has been made already. */
    Optional<Parent> preload(Screen tab, BooleanProperty showing) {
        return kept.containsKey(tab)
                ? Optional.empty()
                : Optional.of(kept.computeIfAbsent(tab, any -> load(Place.of(tab), showing))
                        .view());
    }

    private LoadedScreen load(Place place) {
        return load(place, new SimpleBooleanProperty(true));
    }

    private LoadedScreen load(Place place, BooleanProperty showing) {
        ScreenContext own = context.shownWhile(showing);
        Object controller = switch (place.screen()) {
            case TODAY -> new TodayController(own);
            case HISTORY -> new HistoryController(own);
            case PREVIEW -> new PreviewController(own);
            case REPORT -> new ReportController(own, place.jobId());
            case SHOP_REVIEW -> new ShopReviewController(own, place.jobId());
            case PRODUCTS -> new ProductsController(own);
            case SUPPLIERS -> new SuppliersPlaceController(own);
            case SETTINGS -> new SettingsController(own);
        };
        return new LoadedScreen(own.load(controller), showing);
    }
}
