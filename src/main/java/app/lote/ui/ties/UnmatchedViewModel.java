package app.lote.ui.ties;

import app.lote.model.job.JobStatus;
import app.lote.model.naming.NamedOffer;
import app.lote.model.naming.NamedProduct;
import app.lote.model.naming.Objection;
import app.lote.model.naming.Suggestion;
import app.lote.model.naming.Suggestion.Candidate;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.Units;
import app.lote.queue.Caller;
import app.lote.service.supplier.Suppliers;
import app.lote.service.supplier.TieSuggestions;
import app.lote.support.Keyed;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A supplier's offers that have no product, what is suggested for them, and what a person has decided since they were read. */
final class UnmatchedViewModel {
    private final ScreenContext context;
    private final Supplier supplier;
    private final AsyncAction loading;
    private final OfferSteps steps;
    private final ObjectProperty<Shown> shown =
            new SimpleObjectProperty<>(new Shown(View.OPEN, List.of(), Map.of(), null));
    private final ObjectProperty<Set<String>> ticked = new SimpleObjectProperty<>(Set.of());
    private final StringProperty limits = new SimpleStringProperty("");

    /** By code. An offer that has been tied or added is in neither. */
    private final Set<String> open = new HashSet<>();

    private final Set<String> ignored = new HashSet<>();

    /** The SKU for each code that has been tied here. */
    private final Map<String, String> tied = new HashMap<>();

    /** The likely ones that a person has unticked, and so doubts. */
    private final Set<String> doubted = new HashSet<>();

    private List<Suggestion> all = List.of();
    private boolean loaded;

    enum View implements Keyed {
        LIKELY,
        /** One by one, the likely ones included. */
        OPEN,
        IGNORED
    }

    /** {@code focus} is the code of the offer to select; with none, the selection keeps its place. */
    record Shown(
            View view,
            List<Suggestion> rows,
            Map<View, Integer> counts,
            @Nullable String focus) {}

    private record Reading(TieSuggestions.Found open, TieSuggestions.Found ignored) {}

    UnmatchedViewModel(ScreenContext context, Supplier supplier) {
        this.context = context;
        this.supplier = supplier;
        this.loading = context.asyncAction();
        this.steps = new OfferSteps(context, supplier.catalog().name(), this::load);
    }

    ObservableValue<Shown> shown() {
        return shown;
    }

    /** The codes of the ticked rows. */
    ObjectProperty<Set<String>> ticked() {
        return ticked;
    }

    ObservableValue<String> limits() {
        return limits;
    }

    AsyncAction loading() {
        return loading;
    }

    OfferSteps steps() {
        return steps;
    }

    void load() {
        loading.latest(
                () -> {
                    TieSuggestions suggestions = suppliers().suggestions();
                    Supplier now = suppliers().get(supplier.name());
                    return new Reading(suggestions.of(now, () -> {}), suggestions.ignored(now));
                },
                this::accept);
    }

    void show(View view) {
        show(view, null);
    }

    /** With the ties that were made since the candidate was found. */
    List<Objection> objectionsTo(Candidate candidate) {
        return tied.containsValue(candidate.product().sku())
                ? Stream.concat(candidate.objections().stream(), Stream.of(Objection.TAKEN))
                        .distinct()
                        .toList()
                : candidate.objections();
    }

    /** Blocks. */
    List<Candidate> search(NamedOffer offer, String words, int most) {
        return suppliers().suggestions().search(supplier, offer, words, most);
    }

    void tie(Suggestion offer, NamedProduct product, @Nullable Units units) {
        decide(
                context.text(
                        "naming.step.tied", UserText.oneLine(offer.offer().name()), UserText.oneLine(product.name())),
                List.of(offer.code()),
                () -> tied.put(offer.code(), product.sku()),
                () -> suppliers().tie(supplier, offer.code(), product.sku(), units, Caller.WINDOW));
    }

    void tieTicked() {
        Map<String, String> ties = Suggestion.likelyTies(rowsOf(View.LIKELY));
        ties.keySet().retainAll(ticked.get());
        if (!ties.isEmpty()) {
            decide(
                    context.text("naming.step.tied-likely", ties.size()),
                    List.copyOf(ties.keySet()),
                    () -> tied.putAll(ties),
                    () -> suppliers().tieAll(supplier, ties, Caller.WINDOW));
        }
    }

    void ignore(List<String> codes) {
        decide(
                textOf("naming.step.ignored", codes),
                codes,
                () -> ignored.addAll(codes),
                () -> suppliers().ignore(supplier, codes, Caller.WINDOW));
    }

    void add(List<String> codes) {
        decide(
                textOf("naming.step.added", codes),
                codes,
                () -> {},
                () -> suppliers().addAsProducts(supplier, codes, Caller.WINDOW));
    }

    /** Ignored offers are read with no candidates, so all is read again once this job has ended. */
    void unignore(List<String> codes) {
        steps.take(
                textOf("naming.step.unignored", codes),
                () -> suppliers().unignore(supplier, codes, Caller.WINDOW),
                null);
        codes.forEach(ignored::remove);
        show(View.IGNORED);
    }

    private void decide(String text, List<String> codes, Runnable note, java.util.function.Supplier<JobStatus> submit) {
        if (loading.busy().get()) {
            return; // what is being read would not have this step
        }
        View from = shown.get().view();
        steps.take(text, submit, () -> {
            codes.forEach(ignored::remove);
            codes.forEach(tied::remove);
            open.addAll(codes);
            show(from, codes.get(0));
        });
        codes.forEach(open::remove);
        note.run();
        show(View.OPEN);
    }

    private void show(View view, @Nullable String focus) {
        if (shown.get().view() == View.LIKELY) {
            for (Suggestion row : shown.get().rows()) {
                if (ticked.get().contains(row.code())) {
                    doubted.remove(row.code());
                } else {
                    doubted.add(row.code());
                }
            }
        }
        List<Suggestion> rows = rowsOf(view);
        Stream<String> codes = rows.stream().map(Suggestion::code);
        Set<String> kept = view == shown.get().view() ? ticked.get() : Set.of();
        ticked.set(codes.filter(view == View.LIKELY ? code -> !doubted.contains(code) : kept::contains)
                .collect(Collectors.toSet()));
        Map<View, Integer> counts = Stream.of(View.values())
                .collect(Collectors.toMap(one -> one, one -> rowsOf(one).size()));
        shown.set(new Shown(view, rows, counts, focus));
    }

    private void accept(Reading reading) {
        all = Stream.concat(reading.open.suggestions().stream(), reading.ignored.suggestions().stream())
                .sorted(Comparator.comparingInt(one -> one.candidates().isEmpty()
                        ? 1
                        : -one.candidates().get(0).score()))
                .toList();
        List.of(open, ignored, tied.keySet()).forEach(Set::clear);
        reading.open.suggestions().forEach(one -> open.add(one.code()));
        reading.ignored.suggestions().forEach(one -> ignored.add(one.code()));
        limits.set(Stream.concat(reading.open.limits().stream(), reading.ignored.limits().stream())
                .map(context.texts()::get)
                .collect(Collectors.joining(" ")));
        View wanted = loaded ? shown.get().view() : View.LIKELY;
        loaded = true;
        show(rowsOf(wanted).isEmpty() ? View.OPEN : wanted);
    }

    private List<Suggestion> rowsOf(View view) {
        Set<String> taken = new HashSet<>(tied.values());
        return all.stream()
                .filter(one -> (view == View.IGNORED ? ignored : open).contains(one.code()))
                .filter(one -> view != View.LIKELY
                        || (one.likely()
                                && !taken.contains(
                                        one.candidates().get(0).product().sku())))
                .toList();
    }

    private String textOf(String code, List<String> codes) {
        String name = all.stream()
                .filter(one -> one.code().equals(codes.get(0)))
                .findFirst()
                .orElseThrow()
                .offer()
                .name();
        return context.text(code, codes.size(), UserText.oneLine(name));
    }

    private Suppliers suppliers() {
        return context.lote().suppliers();
    }
}
