package app.lote.ui.kit.navigation;

import app.lote.service.Lote;
import app.lote.ui.kit.async.BackgroundWork;
import app.lote.ui.kit.async.QueueMonitor;
import app.lote.ui.kit.controls.Layers;
import app.lote.ui.kit.controls.Notice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/**
 * What lasts as long as the window, whatever its language and whichever screen it shows.
 *
 * @param restores how often a backup has been restored, after which nothing on any screen holds
 * @param drafts what was typed into each panel of the settings and not saved
 */
public record WindowSession(
        Lote lote,
        BackgroundWork background,
        QueueMonitor queue,
        Navigator navigator,
        Layers layers,
        ObservableList<Notice> notices,
        IntegerProperty restores,
        Map<String, List<?>> drafts,
        Desktop desktop) {

    public static WindowSession of(Lote lote, String catalog, Desktop desktop) {
        BackgroundWork background = new BackgroundWork(lote.logFolder());
        return new WindowSession(
                lote,
                background,
                new QueueMonitor(lote, background),
                new Navigator(catalog),
                new Layers(),
                FXCollections.observableArrayList(),
                new SimpleIntegerProperty(),
                new HashMap<>(),
                desktop);
    }
}
