package app.lote.ui.preview;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.importing.ListSource;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.text.Texts;
import app.lote.ui.kit.navigation.WaitingFile;
import app.lote.ui.rules.SupplierForm;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The dry run of a supplier's list in the preview, and what the user has said about that list. */
final class ListDryRun {
    /** How long typing must pause before the list is tried again. */
    private static final Duration TYPING_PAUSE = Duration.millis(200);

    /** Null unless the file has been read as a supplier's list. */
    final ObjectProperty<ListForecast> forecast = new SimpleObjectProperty<>();

    final ObjectProperty<ListSource.Answers> answers = new SimpleObjectProperty<>(ListSource.Answers.NONE);

    /** True from a change of the rules until the forecast has followed it. */
    final BooleanProperty stale = new SimpleBooleanProperty();

    private final ListOwner owner;
    private final PauseTransition typing = new PauseTransition(TYPING_PAUSE);
    private @Nullable Supplier tried;

    /** {@code tryAgain} is run once the typed rules differ from those of the forecast. */
    ListDryRun(ListOwner owner, Runnable tryAgain) {
        this.owner = owner;
        typing.setOnFinished(event -> tryAgain.run());
        owner.form().subscribe(form -> {
            tried = null;
            typing.stop();
            stale.set(false);
            if (form != null) {
                form.onChange(() -> follow(form));
            }
        });
    }

    /** The supplier to try now. While a box cannot be read, that is the last one that could. */
    Supplier next(SupplierForm form) {
        typing.stop();
        tried = form.readable().orElse(requireNonNullElse(tried, form.base()));
        return tried;
    }

    /** Returns false if the list has to be tried again, because the other way of matching finds more products. */
    boolean take(SupplierForm form, ListForecast result) {
        SupplierRules.Match before = requireNonNull(tried).rules().match();
        form.suggestMatch(result);
        if (form.readable().filter(typed -> typed.rules().match() != before).isPresent()) {
            return false;
        }
        forecast.set(result);
        stale.set(typing.getStatus() == Animation.Status.RUNNING);
        return true;
    }

    /** Empty if there is nothing to ask, or the file is no supplier's list. */
    Optional<PreviewQuestions.Prompt> question(
            Texts texts, WaitingFile file, Consumer<UnaryOperator<ReadOptions>> correct) {
        Supplier supplier = owner.supplier();
        return supplier == null || forecast.get() == null
                ? Optional.empty()
                : new ListQuestions(
                                texts,
                                forecast.get(),
                                supplier.name(),
                                asksExtent(supplier, file),
                                correct,
                                more -> answers.set(more.over(answers.get())))
                        .first();
    }

    /** A supplier's first list is taken as complete, and one from a link is known by that. */
    private boolean asksExtent(Supplier supplier, WaitingFile file) {
        return answers.get().partial() == null
                && !owner.isFamiliar()
                && fetchOf(file) == null
                && supplier.lists().stream().anyMatch(list -> !list.shapes().isEmpty());
    }

    /** The link of the supplier's that the file came from; null if it came otherwise, or is now said to be another's. */
    ListSource.@Nullable Fetch fetchOf(WaitingFile file) {
        JobStatus job = file.job();
        Supplier supplier = owner.supplier();
        ListSource.Fetch fetch =
                job != null && supplier != null && supplier.ref().equals(job.supplier())
                        ? job.importSpec().source().fetch()
                        : null;
        return fetch == null || fetch.list() == 0 ? null : fetch;
    }

    private void follow(SupplierForm form) {
        Supplier last = tried;
        if (last != null
                && form.readable()
                        .filter(typed -> !typed.rules().equals(last.rules()))
                        .isPresent()) {
            stale.set(true);
            typing.playFromStart();
        }
    }
}
