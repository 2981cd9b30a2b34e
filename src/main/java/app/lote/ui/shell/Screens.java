package app.lote.ui.shell;

import app.lote.ui.imports.ImportsController;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.Place.Screen;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.preview.PreviewController;
import app.lote.ui.products.ProductsController;
import app.lote.ui.report.ReportController;
import app.lote.ui.settings.SettingsController;
import app.lote.ui.sources.SourcesController;
import java.util.EnumMap;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Parent;
import org.jspecify.annotations.Nullable;

/** Makes each screen when it is first wanted. Those of the tabs are kept, with whatever was typed into them. */
final class Screens {
    private final ScreenContext desk;
    private final Map<Screen, Made> kept = new EnumMap<>(Screen.class);
    private @Nullable Made current;

    private record Made(Parent view, BooleanProperty showing) {}

    Screens(ScreenContext desk) {
        this.desk = desk;
    }

    Parent show(Place place) {
        if (current != null) {
            current.showing().unbind();
            current.showing().set(false);
        }
        if (desk.navigator().waiting().getValue().isEmpty()) {
            kept.remove(Screen.PREVIEW);
        }
        Made made =
                place.screen() == Screen.REPORT ? make(place) : kept.computeIfAbsent(place.screen(), s -> make(place));
        made.showing().bind(desk.showing());
        current = made;
        return made.view();
    }

    private Made make(Place place) {
        BooleanProperty showing = new SimpleBooleanProperty(true);
        ScreenContext own = new ScreenContext(desk.session(), desk.texts(), showing);
        Object controller = switch (place.screen()) {
            case IMPORTS -> new ImportsController(own);
            case PREVIEW -> new PreviewController(own);
            case REPORT -> new ReportController(own, place.importId());
            case PRODUCTS -> new ProductsController(own);
            case SOURCES -> new SourcesController(own);
            case SETTINGS -> new SettingsController(own);
        };
        return new Made(own.load(controller), showing);
    }
}
