package app.lote.service;

import static app.lote.service.OfferModel.SKUS;
import static app.lote.service.SuppliedCatalog.amount;
import static app.lote.service.SuppliedCatalog.cents;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.change.HeldChange;
import app.lote.model.job.JobStatus;
import app.lote.service.FactLog.Author;
import app.lote.service.ProductModel.Shown;
import app.lote.service.shop.ShopFixture;
import app.lote.testing.shop.MockItem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The steps of a {@link SupplierSequence} that involve the shop. */
final class ShopSteps {
    private final ShopFixture shop;
    private final Random dice;
    private final SuppliedCatalog catalog;
    private final SequenceChecker checker;

    /** The counts that Lote and the shop both had after the last pull or publish. */
    private final Map<String, Integer> agreed = new HashMap<>();

    ShopSteps(ShopFixture shop, Random dice, SequenceChecker checker) {
        this.shop = shop;
        this.dice = dice;
        this.catalog = new SuppliedCatalog(shop.lote);
        this.checker = checker;
    }

    /** What a pull takes and what it keeps is the shop's rule, so the models are told. It would bring a deleted product back. */
    void sellThenPull(String sold) {
        MockItem item = shop.mock.item(sold);
        item.stock = Math.max(0, item.stock - 1 - dice.nextInt(3));
        item.price = dice.nextInt(4) > 0 ? item.price : amount(900 + 650 * dice.nextInt(3));
        checker.note("the shop has " + item.stock + " of " + item.sku + " at " + item.price);
        if (checker.shown().size() < SKUS.size() || dice.nextInt(3) == 0) {
            return;
        }
        pull();
    }

    /** Call it when a pull or a publish is undone. */
    void forgetAgreements() {
        agreed.clear();
    }

    private void pull() {
        Map<String, Integer> balances = new HashMap<>();
        SKUS.forEach(sku -> balances.put(sku, catalog.balanceOf(sku)));
        JobStatus job = shop.pull();
        Author author = checker.authorOf(job);
        catalog.shown().forEach((sku, now) -> {
            MockItem theirs = shop.mock.item(sku);
            StockModel stock = checker.product(sku).stock;
            int before = checker.shown().get(sku).stock();
            if (now.price() != checker.shown().get(sku).price()) {
                checker.product(sku).setPrice(author, cents(theirs.price));
            }
            if (stock.sellsOwnFirst()) {
                int own = stock.own();
                if (now.stock() != before || catalog.balanceOf(sku) != balances.get(sku)) {
                    stock.count(author, before + catalog.balanceOf(sku) - stock.balance());
                }
                if (agreed.containsKey(sku) && theirs.stock <= agreed.get(sku)) {
                    assertThat(stock.own())
                            .as("what is left of the own stock of %s", sku)
                            .isEqualTo(Math.max(0, own - (agreed.get(sku) - theirs.stock)));
                }
            } else if (now.stock() != before && now.stock() == theirs.stock) {
                stock.count(author, theirs.stock);
            }
        });
        checker.check("pull", job);
        noteAgreements();
    }

    private void noteAgreements() {
        agreed.clear();
        checker.shown().forEach((sku, own) -> {
            if (own.stock() == shop.mock.item(sku).stock
                    && checker.product(sku).stock.sellsOwnFirst()) {
                agreed.put(sku, own.stock());
            }
        });
    }

    /** The sales that a publish notes outlast its undo, which the models cannot follow. So a pull takes them first. */
    void publish() {
        if (checker.shown().keySet().stream()
                .anyMatch(sku -> checker.product(sku).stock.sellsOwnFirst())) {
            if (checker.shown().size() < SKUS.size()) {
                return;
            }
            pull();
        }
        int earlier = shop.mock.writes().size();
        checker.check("publish", shop.publish());
        noteAgreements();
        shop.mock.writes().stream().skip(earlier).forEach(write -> {
            Shown own = checker.shown().get(write.sku());
            if (write.field().equals("price")) {
                assertThat(cents(write.value()))
                        .as("the price sent for %s", write.sku())
                        .isEqualTo(own.price());
            } else {
                assertThat(write.value().intValue())
                        .as("the stock sent for %s", write.sku())
                        .isLessThanOrEqualTo(own.stock());
            }
        });
        List<String> held = catalog.waiting(HeldChange.Target.SHOP)
                .map(change -> change.product().sku())
                .toList();
        checker.shown()
                .forEach((sku, own) -> assertThat(held.contains(sku) || shop.mock.item(sku).stock <= own.stock())
                        .as("whether the shop sells no more of %s than there is", sku)
                        .isTrue());
    }
}
