package app.lote.ui.sources;

import app.lote.model.source.PriceSource;
import app.lote.service.settings.Sources;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The saved sources, and which of them is in the editor. */
final class SourcesViewModel {
    private final ScreenContext context;
    private final Sources sources;
    private final ObjectProperty<List<PriceSource>> all = new SimpleObjectProperty<>();
    private final ObjectProperty<Editing> editing = new SimpleObjectProperty<>();

    /** With no saved source, a new one is being made. */
    record Editing(Optional<PriceSource> saved, SourceViewModel form) {}

    SourcesViewModel(ScreenContext context) {
        this.context = context;
        this.sources = context.lote().sources();
        context.whenShown(this::reload);
    }

    /** Null until they have been read. */
    ObservableValue<List<PriceSource>> all() {
        return all;
    }

    /** Null when there is nothing to edit. */
    ObservableValue<Editing> editing() {
        return editing;
    }

    void add() {
        open(Optional.empty());
    }

    void edit(PriceSource source) {
        open(Optional.of(source));
    }

    void remove() {
        editing.get().saved().ifPresent(this::askToRemove);
    }

    void closeEditor() {
        editing.set(null);
        reload();
    }

    private void open(Optional<PriceSource> saved) {
        editing.set(new Editing(saved, new SourceViewModel(context, saved, stored -> closeEditor())));
    }

    private void askToRemove(PriceSource source) {
        context.confirm(
                "sources.source.remove",
                source.name(),
                () -> context.request(() -> sources.remove(source.name()), this::closeEditor));
    }

    private void reload() {
        context.request(sources::all, all::set);
    }
}
