package app.lote.ui.publish;

import app.lote.model.catalog.MarginWording;
import app.lote.model.change.Value;
import app.lote.model.shop.ReviewGroup;
import app.lote.model.shop.ReviewRow;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.ShopWording;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.SharedWidths;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.controls.WrappingCell;
import app.lote.ui.review.Difference;
import app.lote.ui.review.Review;
import app.lote.ui.review.TickColumn;
import java.math.RoundingMode;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** The rows of a publish's review that the search and the summary let through, each with its tick box. */
final class PublishTableController {
    private final Texts texts;
    private final ShopReviewViewModel model;

    @FXML
    private TableView<ReviewRow> changes;

    @FXML
    private TableColumn<ReviewRow, ReviewRow> tick;

    @FXML
    private CheckBox tickShown;

    @FXML
    private TableColumn<ReviewRow, String> name;

    @FXML
    private TableColumn<ReviewRow, String> sku;

    @FXML
    private TableColumn<ReviewRow, String> supplier;

    @FXML
    private TableColumn<ReviewRow, String> before;

    @FXML
    private TableColumn<ReviewRow, String> after;

    @FXML
    private TableColumn<ReviewRow, String> percent;

    @FXML
    private TableColumn<ReviewRow, String> cost;

    @FXML
    private TableColumn<ReviewRow, String> margin;

    @FXML
    private TableColumn<ReviewRow, String> reason;

    PublishTableController(Texts texts, ShopReviewViewModel model) {
        this.texts = texts;
        this.model = model;
    }

    @FXML
    void initialize() {
        SharedWidths.applyTo(changes);
        new TickColumn<>(
                        changes,
                        model.ticked,
                        ShopReviewViewModel::keyOf,
                        row -> row.product().sku() + " " + texts.get(row.field().label()))
                .bind(tick, tickShown, row -> model.filter.get().ticksInBulk(row));
        TextCell.fill(name, row -> row.product().name());
        TextCell.fill(sku, row -> row.product().sku());
        TextCell.fill(supplier, row -> row.product().supplier());
        TextCell.fill(before, row -> worded(row.before()));
        TextCell.fill(after, row -> worded(row.after()));
        TextCell.fill(
                percent,
                row -> row.field() == ShopField.PRICE
                        ? Difference.of(row.before(), row.after(), texts).percent()
                        : "");
        TextCell.fill(cost, this::costOf);
        TextCell.fill(margin, row -> MarginWording.margin(row.margin(), texts));
        WrappingCell.fill(reason, this::reasonOf);
        model.result().subscribe((old, found) -> {
            boolean supplied =
                    found.rows().stream().anyMatch(row -> row.product().supplier() != null);
            List.of(supplier, cost, margin).forEach(column -> column.setVisible(supplied));
            reason.setVisible(found.rows().stream()
                    .anyMatch(row -> ReviewGroup.firstOf(row).isOdd()));
        });
        model.shown().subscribe(rows -> {
            changes.getItems().setAll(rows);
            changes.scrollTo(0);
        });
    }

    private String worded(@Nullable Value value) {
        return value instanceof Value.Quantity stock
                ? texts.get("publishing.stock", stock.number())
                : texts.get(ShopWording.of(value));
    }

    private String costOf(ReviewRow row) {
        Value.Price full = row.product().offers().cost();
        return full == null
                ? ""
                : texts.get(
                        new Value.Price(full.amount().setScale(2, RoundingMode.HALF_UP), full.currency()).message());
    }

    private String reasonOf(ReviewRow row) {
        Message held = row.whyHeld();
        if (held != null) {
            String why = Review.briefly(held, texts);
            return row.isBelowCost() ? texts.get("publishing.also-below-cost", why) : why;
        }
        ReviewGroup group = ReviewGroup.firstOf(row);
        return group.isOdd() ? texts.get("publishing.reason." + group.key()) : "";
    }
}
