package app.lote.ui.kit.navigation;

import app.lote.model.catalog.ProductFilter;
import app.lote.ui.kit.navigation.Place.Screen;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Which screen and which catalog the user is looking at, and the files that wait for a preview. */
public final class Navigator {
    private final ObjectProperty<Place> place = new SimpleObjectProperty<>(Place.of(Screen.TODAY));
    private final ObjectProperty<List<WaitingFile>> waiting = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Screen> tab = new SimpleObjectProperty<>(Screen.TODAY);
    private final ObjectProperty<Wish> wish = new SimpleObjectProperty<>();
    private final ObjectProperty<SettingsPanel> settingsPanel = new SimpleObjectProperty<>(SettingsPanel.SHOPS);
    private final StringProperty catalog;

    /** By the number of the dry run, and at most one for each file. */
    private final Map<Long, WaitingFile> tried = new HashMap<>();

    private long triedRules;
    private ObservableValue<Boolean> offersShown = new SimpleBooleanProperty();

    public Navigator(String catalog) {
        this.catalog = new SimpleStringProperty(catalog);
    }

    public ObservableValue<Place> place() {
        return place;
    }

    public StringProperty catalog() {
        return catalog;
    }

    /** It is kept here because a change of language makes Settings anew. */
    public ObjectProperty<SettingsPanel> settingsPanel() {
        return settingsPanel;
    }

    public ObservableValue<List<WaitingFile>> waiting() {
        return waiting;
    }

    /** The tab that is shown, or that the present report or review was opened from. */
    public ObservableValue<Screen> tab() {
        return tab;
    }

    /** A preview that was left for another tab is still there on the way back. */
    public void go(Screen screen) {
        tab.set(screen == Screen.PREVIEW ? Screen.TODAY : screen);
        place.set(Place.of(screen == Screen.TODAY && !waiting.get().isEmpty() ? Screen.PREVIEW : screen));
    }

    /** The screen is there by the time that the wish is announced, and the wish is forgotten straight after. */
    public void go(Wish wished) {
        if (wished.place().jobId() == 0) {
            go(wished.place().screen());
        } else {
            place.set(wished.place());
        }
        wish.set(wished);
        wish.set(null);
    }

    /** From a report or a review to the tab that it was opened from. */
    public void back() {
        go(tab.get());
    }

    ObservableValue<Wish> wish() {
        return wish;
    }

    public void showReport(long importId) {
        place.set(Place.reportOf(importId));
    }

    /** Opens the report of a supplier's list at the offers that have no product. */
    public void showUnmatched(long list) {
        go(new Wish.ReportSection(list, "unmatched"));
    }

    public void showSupplier(int id) {
        go(new Wish.SupplierPage(id));
    }

    public void showSettings(SettingsPanel panel) {
        go(new Wish.Panel(panel));
    }

    /** While that screen shows, it tells of the steps that are taken on offers, and no notice does. */
    public void tellsOfOffers(ObservableValue<Boolean> showing) {
        offersShown = showing;
        showing.subscribe((before, now) -> offersShown = now ? showing : offersShown);
    }

    public boolean showsOffers() {
        return offersShown.getValue();
    }

    /** Shows what that dry run of a publish would send. */
    public void showShopReview(long dryRun) {
        place.set(Place.reviewOf(dryRun));
    }

    public void showProducts(String name, ProductFilter filter) {
        catalog.set(name);
        go(new Wish.FilteredProducts(filter));
    }

    /** The editor of a supplier's rules stays open under Suppliers while this dry run of them is looked at. */
    public void keepTriedRules(long dryRun) {
        triedRules = dryRun;
    }

    public boolean hasTriedRules(long dryRun) {
        return triedRules == dryRun;
    }

    /** A file that was tried in a dry run comes with the answers that were given then. */
    public void open(List<Path> files) {
        preview(files.stream()
                .map(file -> tried.values().stream()
                        .filter(earlier -> earlier.file().equals(file))
                        .findFirst()
                        .orElse(new WaitingFile(file, null)))
                .toList());
    }

    public void keepTried(long dryRun, WaitingFile file) {
        forgetTried(file.file());
        tried.put(dryRun, file);
    }

    public void forgetTried(Path file) {
        tried.values().removeIf(earlier -> earlier.file().equals(file));
    }

    /** The way from a dry run's report back to its preview; empty if this window did not start it. */
    public Optional<Runnable> backToPreview(long dryRun) {
        return Optional.ofNullable(tried.get(dryRun)).map(file -> () -> preview(List.of(file)));
    }

    public void preview(List<WaitingFile> files) {
        if (!files.isEmpty()) {
            waiting.set(Stream.concat(waiting.get().stream(), files.stream())
                    .distinct()
                    .toList());
            go(Screen.PREVIEW);
        }
    }

    public void doneWith(WaitingFile file) {
        waiting.set(waiting.get().stream().filter(other -> !other.equals(file)).toList());
        if (place.get().screen() == Screen.PREVIEW) {
            go(Screen.TODAY);
        }
    }
}
