package app.lote.ui.shops;

import app.lote.model.catalog.CatalogName;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopKind;
import app.lote.queue.Caller;
import app.lote.service.shop.AddedShop;
import app.lote.service.shop.Shops;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.controls.Verdict;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A shop that is being connected, or a saved one that gets a new key, address or location. */
final class ShopFormViewModel {
    static final List<ShopKind> KINDS =
            Stream.of(ShopKind.values()).filter(ShopKind::needsSecret).toList();

    final ObjectProperty<ShopKind> kind = new SimpleObjectProperty<>(KINDS.get(0));
    final StringProperty name = new SimpleStringProperty("");
    final StringProperty catalog = new SimpleStringProperty();
    final StringProperty address = new SimpleStringProperty("");
    final StringProperty key = new SimpleStringProperty("");
    final ObjectProperty<ShopFacts.Location> location = new SimpleObjectProperty<>();
    final BooleanProperty pulls = new SimpleBooleanProperty(true);
    /** For a kind of shop that can be connected in the browser too. */
    final BooleanProperty prefersKey = new SimpleBooleanProperty();

    private final ScreenContext context;
    private final Shops shops;
    private final @Nullable Shop saved;
    private final Runnable whenSaved;
    private final AsyncAction asking;
    private final ApprovalViewModel approval;
    private final ObjectProperty<List<ShopFacts.Location>> locations = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Verdict> verdict = new SimpleObjectProperty<>();

    /** The key stays out of {@code toString}, and so out of any log. */
    private record Draft(ShopForm form, @Nullable String key) {
        @Override
        public String toString() {
            return form.name();
        }
    }

    ShopFormViewModel(ScreenContext context, @Nullable Shop saved, Runnable whenSaved) {
        this.context = context;
        this.shops = context.lote().shops();
        this.saved = saved;
        this.whenSaved = whenSaved;
        this.asking = context.asyncAction();
        this.approval = new ApprovalViewModel(context, asking);
        String shown = context.navigator().catalog().get();
        catalog.set(catalogs().contains(shown) ? shown : CatalogName.MAIN);
        if (saved != null) {
            kind.set(saved.kind());
            name.set(saved.name());
            catalog.set(saved.catalog().name());
            address.set(saved.connection().address());
        }
        Stream.<ObservableValue<?>>of(kind, address)
                .forEach(part -> part.subscribe((before, now) -> {
                    locations.set(List.of());
                    location.set(null);
                }));
        Stream.<ObservableValue<?>>of(kind, address, key, prefersKey)
                .forEach(part -> part.subscribe((before, now) -> {
                    verdict.set(null);
                    asking.clear();
                }));
    }

    boolean isNew() {
        return saved == null;
    }

    /** The key counts most: a shop may show it only once. */
    boolean isEdited() {
        return !key.get().isBlank() || (isNew() ? !address.get().isBlank() : !keepsAddress());
    }

    /** Whether a saved shop is getting another address or location, which makes it another shop to Lote. */
    ObservableValue<Boolean> isMoving() {
        return Bindings.createBooleanBinding(
                () -> saved != null
                        && (!keepsAddress()
                                || (location.get() != null
                                        && !location.get()
                                                .id()
                                                .equals(saved.connection().location()))),
                address,
                location);
    }

    /** Those that a real shop can go with, as far as the window knows. */
    List<String> catalogs() {
        QueueSnapshot now = context.queue().snapshot().getValue();
        return Stream.concat(Stream.of(CatalogName.MAIN), now.catalogs().stream())
                .distinct()
                .filter(one -> !one.equals(CatalogName.DEMO)
                        && now.shops().stream()
                                .noneMatch(shop ->
                                        shop.isDemo() && shop.catalog().name().equals(one)))
                .toList();
    }

    /** Empty unless the user has to pick one. */
    ObservableValue<List<ShopFacts.Location>> locations() {
        return locations;
    }

    ObservableValue<Verdict> verdict() {
        return verdict;
    }

    AsyncAction asking() {
        return asking;
    }

    ApprovalViewModel approval() {
        return approval;
    }

    ObservableValue<Boolean> usesBrowser() {
        return kind.flatMap(chosen -> prefersKey.map(typed -> chosen.takesApproval() && !typed));
    }

    void test() {
        ask(draft -> {});
    }

    void save() {
        if (usesBrowser().getValue()) {
            verdict.set(null);
            approval.start(
                    () -> form(null),
                    this::finish,
                    () -> verdict.set(new Verdict(Tone.BUSY, context.text("approval.cancelled"))));
            return;
        }
        ask(draft -> {
            if (!locations.get().isEmpty() && location.get() == null) {
                verdict.set(new Verdict(Tone.DOUBTFUL, context.text("shopui.form.location.needed")));
            } else {
                ShopForm form = at(location.get(), draft.form());
                asking.latest(() -> shops.add(form, draft.key(), System.getenv()), this::finish);
            }
        });
    }

    private void ask(Consumer<Draft> then) {
        asking.submit(
                this::draft,
                draft -> Map.entry(draft, shops.test(draft.form(), draft.key(), System.getenv())),
                answer -> {
                    ShopFacts facts = answer.getValue();
                    locations.set(facts.locations().size() > 1 ? facts.locations() : List.of());
                    if (saved != null && location.get() == null) {
                        locations.get().stream()
                                .filter(place ->
                                        place.id().equals(saved.connection().location()))
                                .forEach(location::set);
                    }
                    verdict.set(ShopVerdict.of(answer.getKey().form().name(), facts, context.texts()));
                    then.accept(answer.getKey());
                });
    }

    private ShopForm form(@Nullable String variable) {
        String chosen = name.get().isBlank()
                ? context.texts().get(kind.get().title())
                : name.get().strip();
        if (isNew()
                && context.queue().snapshot().getValue().shops().stream()
                        .anyMatch(shop -> shop.name().equals(chosen))) {
            throw Failure.of(Reason.CONFLICT, "shopui.form.name-taken", chosen);
        }
        if (address.get().isBlank()) {
            throw Failure.of(Reason.INVALID, "shopui.form.address-missing");
        }
        return new ShopForm(chosen, kind.get(), address.get().strip(), null, catalog.get(), variable);
    }

    /** A saved key is used only for the address that it was given for. */
    private Draft draft() {
        String typedKey = TypedValues.orNull(key.get());
        ShopForm form = form(saved != null && typedKey == null ? saved.secretEnv() : null);
        if (typedKey == null && !keepsAddress()) {
            throw Failure.of(Reason.INVALID, "shopui.form.key-missing");
        }
        return new Draft(form, typedKey);
    }

    boolean keepsAddress() {
        return saved != null
                && saved.connection().address().equals(address.get().strip());
    }

    private static ShopForm at(ShopFacts.@Nullable Location place, ShopForm form) {
        return place == null
                ? form
                : new ShopForm(form.name(), form.kind(), form.address(), place.id(), form.catalog(), form.secretEnv());
    }

    private void finish(AddedShop added) {
        Shop shop = added.shop();
        Verdict found = ShopVerdict.of(shop.name(), added.facts(), context.texts());
        String heading = context.text("shopui.form.saved", shop.name());
        List<Message> warnings = new ArrayList<>(added.warnings());
        if (!added.secretLasts()) {
            warnings.add(Message.of("ui.no-keychain"));
        }
        String text = found.text()
                + warnings.stream().map(why -> " " + context.texts().get(why)).collect(Collectors.joining());
        context.tell(
                warnings.isEmpty() && found.tone() == Tone.GOOD
                        ? Notice.success(heading, text, null)
                        : Notice.warning(heading, text, null));
        context.queue().refresh();
        whenSaved.run();
        if ((saved == null || saved.id() != shop.id()) && pulls.get()) {
            context.navigator().catalog().set(shop.catalog().name());
            context.navigator().go(Place.Screen.TODAY);
            context.request(() -> shops.pull(shop.name(), Caller.WINDOW));
        }
    }
}
