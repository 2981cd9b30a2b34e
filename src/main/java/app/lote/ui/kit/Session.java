package app.lote.ui.kit;

import app.lote.service.Lote;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/**
 * What lasts as long as the window, whatever its language and whichever screen it shows.
 *
 * @param restores how often a backup has been restored, after which nothing on any screen holds
 */
public record Session(
        Lote lote,
        Background background,
        Activity activity,
        Navigator navigator,
        Layers layers,
        ObservableList<Notice> notices,
        IntegerProperty restores,
        Desktop desktop) {

    public static Session of(Lote lote, String catalog, Desktop desktop) {
        Background background = new Background(lote.logFolder());
        return new Session(
                lote,
                background,
                new Activity(lote, background),
                new Navigator(catalog),
                new Layers(),
                FXCollections.observableArrayList(),
                new SimpleIntegerProperty(),
                desktop);
    }
}
