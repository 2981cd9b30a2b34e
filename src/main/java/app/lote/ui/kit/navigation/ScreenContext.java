package app.lote.ui.kit.navigation;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.CatalogName;
import app.lote.model.job.DemoScope;
import app.lote.service.Lote;
import app.lote.service.job.OpenedFiles;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Texts;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.async.QueueMonitor;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Question;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;

/**
 * What one screen works with.
 *
 * @param showing whether the screen can be seen
 */
public record ScreenContext(WindowSession session, Texts texts, ObservableValue<Boolean> showing) {
    /** Only for background work, except where a method says that it does not block. */
    public Lote lote() {
        return session.lote();
    }

    public QueueMonitor queue() {
        return session.queue();
    }

    public Navigator navigator() {
        return session.navigator();
    }

    public Desktop desktop() {
        return session.desktop();
    }

    public String text(String code, Object... arguments) {
        return texts.get(code, arguments);
    }

    /** A catalog's name as it is shown. The default one is translated, unless another catalog has that very name. */
    public String catalogName(String stored) {
        String translated = text("ui.catalog.main");
        boolean taken = queue().snapshot().getValue().catalogs().contains(translated);
        return stored.equals(CatalogName.MAIN) && !taken ? translated : stored;
    }

    /** Such as "catalog main". Empty for the only catalog, which goes without saying. */
    public Optional<String> catalogNote(String stored) {
        return queue().snapshot().getValue().catalogs().equals(List.of(stored))
                ? Optional.empty()
                : Optional.of(text("ui.origin.catalog", catalogName(stored)));
    }

    /** Whether the window shows the demo shop or the user's own data. */
    public ObservableValue<DemoScope> scope() {
        return watch(queue().snapshot().flatMap(now -> navigator().catalog().map(now::scope)));
    }

    /** For a part of the window that comes and goes by itself. */
    public ScreenContext shownWhile(ObservableValue<Boolean> visible) {
        return new ScreenContext(session, texts, visible);
    }

    /** For a part of this screen, which shows only while that holds. */
    public ScreenContext within(ObservableValue<Boolean> holds) {
        return shownWhile(holds.flatMap(on -> on ? showing : holds));
    }

    /** A value that outlives the screen. A hidden screen neither follows it nor is kept alive by it. */
    public <T> ObservableValue<T> watch(ObservableValue<T> value) {
        return value.when(showing);
    }

    /** Runs each time that the screen comes into view, which includes now. */
    public void whenShown(Runnable action) {
        showing.subscribe(shown -> {
            if (shown) {
                action.run();
            }
        });
    }

    /** Hears of each wish of that kind that the user comes to this screen with. */
    public <W extends Wish> void onWish(Class<W> kind, Consumer<W> fulfil) {
        watch(navigator().wish()).subscribe(wish -> {
            if (kind.isInstance(wish)) {
                fulfil.accept(kind.cast(wish));
            }
        });
    }

    public AsyncAction asyncAction() {
        return new AsyncAction(session.background(), texts);
    }

    /** Background work whose failure deserves a dialog. */
    public <T> void request(Supplier<T> work, Consumer<T> then) {
        session.background().ask(work, then, this::explain);
    }

    public void request(Runnable work, Runnable then) {
        session.background().run(work, then, this::explain);
    }

    public void request(Runnable work) {
        request(work, () -> {});
    }

    /** Each list in these files gets a preview. */
    public void openFiles(List<Path> files) {
        OpenedFiles opened = new OpenedFiles(files);
        if (opened.hasMail()) {
            request(opened::lists, navigator()::open);
        } else {
            navigator().open(files);
        }
    }

    public Question ask(String heading) {
        return new Question(session.layers(), heading);
    }

    /**
     * For a step that cannot simply be taken back, so Enter does not confirm it. Its texts stand under the code, followed
     * by ".heading", ".text" and ".confirm".
     */
    public void confirm(String code, String subject, Runnable step) {
        ask(text(code + ".heading", subject))
                .saying(text(code + ".text"))
                .orElse(text("ui.cancel"))
                .offerDrastic(text(code + ".confirm"), step)
                .show();
    }

    /**
     * Shows a dialog that holds a form. It stays if what was typed is refused, with the reason under it.
     *
     * @param button the code of the answer that saves
     */
    public <I, T> void askToSave(
            Question dialog, String button, Supplier<I> form, Function<I, T> work, Consumer<T> then) {
        AsyncAction saving = asyncAction();
        dialog.with(Prose.error(saving.error()))
                .orElse(text("ui.cancel"))
                .submit(
                        text(button),
                        () -> saving.submit(form, work, saved -> {
                            dialog.close();
                            then.accept(saved);
                        }))
                .show();
    }

    public void explain(Failure failure) {
        complaint(failure).orElse(text("ui.close")).show();
    }

    public Question complaint(Failure failure) {
        boolean unexpected = failure.reason() == Reason.INTERNAL;
        Question question =
                ask(text(unexpected ? "ui.unexpected" : "ui.refused")).saying(texts.get(failure.message()));
        return unexpected ? question.offer(text("ui.open-log"), this::openLog) : question;
    }

    public void openLog() {
        desktop().show(lote().logFolder());
    }

    public void tell(Notice notice) {
        session.notices().add(notice);
    }

    /** Says that a file was written, and offers the way to it. */
    public void tellSaved(String heading, Path file) {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        LabelledAction show =
                new LabelledAction(text("ui.open-folder"), () -> desktop().show(folder));
        tell(Notice.success(heading, String.valueOf(file.getFileName()), show));
    }

    /** Loads the FXML file that is named after the controller. */
    public Parent load(Object controller) {
        return Views.load(controller, texts);
    }
}
