package app.lote.ui.ties;

import app.lote.model.naming.NamedOffer;
import app.lote.model.naming.NamedProduct;
import app.lote.model.naming.Objection;
import app.lote.model.naming.Suggestion;
import app.lote.model.naming.Suggestion.Candidate;
import app.lote.support.Failure;
import app.lote.text.Message;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One offer beside the products that it may be for: the suggested ones, or those that a search has found. */
public final class CandidatesController {
    /** One for each digit's key. */
    private static final int MOST_FOUND = 9;

    private final ScreenContext context;
    private final UnmatchedViewModel model;
    private final ObservableValue<Suggestion> offer;
    private final Runnable backToOffers;
    private final AsyncAction searching;
    private final StringProperty refusal = new SimpleStringProperty("");
    private List<Candidate> listed = List.of();

    @FXML
    private VBox heading;

    @FXML
    private VBox candidates;

    @FXML
    private TextField tieSearch;

    @FXML
    private TextField units;

    @FXML
    private Label error;

    /** The offer is null while none is selected. */
    CandidatesController(
            ScreenContext context, UnmatchedViewModel model, ObservableValue<Suggestion> offer, Runnable backToOffers) {
        this.context = context;
        this.model = model;
        this.offer = offer;
        this.backToOffers = backToOffers;
        this.searching = context.asyncAction();
    }

    @FXML
    void initialize() {
        Bind.line(error, searching.error().concat(refusal));
        offer.subscribe(now -> {
            tieSearch.clear();
            units.clear();
            refusal.set("");
            find("");
        });
        tieSearch.textProperty().subscribe((before, words) -> find(words));
        for (TextField field : List.of(tieSearch, units)) {
            field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                if (Set.of(KeyCode.ENTER, KeyCode.ESCAPE, KeyCode.DOWN).contains(event.getCode())) {
                    event.consume();
                    backToOffers.run();
                }
            });
        }
    }

    /** Ties the offer to the product with that number on the screen, if there is one. */
    void tie(int number) {
        if (number > listed.size() || searching.busy().get()) {
            return;
        }
        try {
            model.tie(offer.getValue(), listed.get(number - 1).product(), UnitsDialog.read(units));
            backToOffers.run();
        } catch (Failure e) {
            refusal.set(context.texts().get(e.message()));
        }
    }

    private void find(String words) {
        Suggestion asked = offer.getValue();
        if (asked == null) {
            listed = List.of();
            List.of(heading, candidates).forEach(box -> box.getChildren().clear());
        } else if (words.isBlank()) {
            show(asked.offer(), asked.candidates(), "naming.nothing-alike");
        } else {
            searching.latest(() -> model.search(asked.offer(), words, MOST_FOUND), found -> {
                if (asked.equals(offer.getValue()) && words.equals(tieSearch.getText())) {
                    show(asked.offer(), found, "ui.products.no-match");
                }
            });
        }
    }

    private void show(NamedOffer shown, List<Candidate> found, String ifNone) {
        listed = found;
        Node name = new MarkedNameFlow(
                shown.name(), found.isEmpty() ? null : found.get(0).product().name());
        name.getStyleClass().add("offer-name");
        heading.getChildren()
                .setAll(
                        name,
                        new Prose(
                                line(
                                        shown.code(),
                                        shown.brand(),
                                        shown.barcode(),
                                        worded("naming.cost", shown.listedCost()),
                                        worded(
                                                "naming.would-sell",
                                                shown.rulesPrice() == null
                                                        ? null
                                                        : shown.rulesPrice().message())),
                                "hint"));
        candidates
                .getChildren()
                .setAll(IntStream.range(0, found.size())
                        .mapToObj(i -> card(shown, found.get(i), i + 1))
                        .toList());
        if (found.isEmpty()) {
            candidates.getChildren().add(new Prose(context.text(ifNone), Styles.TEXT_MUTED));
        }
    }

    private Node card(NamedOffer shown, Candidate candidate, int number) {
        NamedProduct product = candidate.product();
        Button tie = new LabelledAction(context.text("naming.tie"), () -> tie(number))
                .buttonOn(product.name(), context.texts(), Styles.SMALL);
        tie.setId("tie-" + product.sku());
        tie.setGraphic(new Prose(Integer.toString(number), "key"));
        tie.setFocusTraversable(false);

        VBox texts = new VBox(
                new MarkedNameFlow(product.name(), shown.name()),
                new Prose(line(product.sku(), product.brand()), "hint"));
        List<Objection> objections = model.objectionsTo(candidate);
        if (!objections.isEmpty()) {
            texts.getChildren().add(new Prose(Objection.inWords(objections, context.texts()), "hint", "caution"));
        }
        texts.setPrefWidth(0);
        HBox.setHgrow(texts, Priority.ALWAYS);

        VBox amounts = new VBox(
                new Label(
                        product.price() == null
                                ? context.text("naming.no-price")
                                : context.text("naming.price", product.price().message())),
                new Prose(worded("naming.cost", shown.listedCost()), "hint"));
        amounts.setAlignment(Pos.CENTER_RIGHT);
        amounts.setMinWidth(Region.USE_PREF_SIZE);

        HBox card = new HBox(tie, texts, amounts);
        card.getStyleClass().add("candidate");
        return card;
    }

    private String worded(String code, @Nullable Message amount) {
        return amount == null ? "" : context.text(code, amount);
    }

    private static String line(@Nullable String... parts) {
        return Stream.of(parts)
                .map(UserText::oneLine)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
