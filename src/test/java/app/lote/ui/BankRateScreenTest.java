package app.lote.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.BankServer;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BankRateScreenTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @RegisterExtension
    final BankServer bank = new BankServer(lote);

    @Test
    void aForeignListIsPricedAtTheBanksRate() {
        bank.closesAt("5.40");
        lote.run("sku,name,price,currency\nMUG,Blue mug,60.00,BRL\n");
        lote.quit();
        user.opens(lote.file("SKU,Cost (USD),Stock\nMUG,10,4\n"));
        user.presses("This is a supplier’s list");

        user.chooses("rateSource-USD", "PTAX (Brazil)");
        user.types("ratePercent-USD", "3");
        user.types("markup", "50");

        user.sees("Latest: 1 USD = 5.562 BRL", "PTAX of ", "5.40 + 3%", "83.43");
        user.types("supplierName", "Alfa");
        user.chooses("stock", "The supplier’s: take it from the list");
        user.presses("Import");
        LoteFixture.soon().untilAsserted(() -> assertThat(lote.priceList()).isEqualTo("MUG=83.43"));
    }

    @Test
    void aJumpWaitsForTheOwner() {
        bank.closesAt("5");
        lote.run("sku,name,price,currency\nMUG,Blue mug,100,BRL\n");
        Commands.expect(lote, 0, "suppliers add Alfa --markup 100 --currency USD --exchange USD=ptax");
        Commands.expect(lote, 0, "import " + lote.file("SKU,Cost\nMUG,10\n") + " --supplier Alfa");
        lote.clock.advance(Duration.ofDays(5));
        bank.closesAt("6");
        lote.services().rates().queueDue();
        lote.quit();
        user.opens();
        user.sees("Alfa’s USD rate would go 5.00 → 6.00 (+20%)");

        user.presses("Use the new rate");

        user.noLongerSees("too far to take on trust");
        LoteFixture.soon().untilAsserted(() -> assertThat(lote.priceList()).isEqualTo("MUG=120"));
    }
}
