package app.lote.service.supplier;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.origin.LoginChoices;
import app.lote.model.origin.MailForm;
import app.lote.sheet.Pdfs;
import app.lote.testing.origin.Letter;
import app.lote.testing.origin.MailServer;
import jakarta.mail.MessagingException;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MailboxTest extends MailboxCase {
    @Test
    void aFirstLookTakesOnlyTheLatestList() {
        Stream.of(400, 14, 7).forEach(days -> server.deliver(list(days + 4, days), daysAgo(days)));

        owner.expect(0, "refresh norte");
        owner.expect(0, "refresh norte");

        assertThat(taken()).containsExactly("precos 11.csv");
        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void aFirstLookLeavesMailThatIsOlderThanTheLastImport() {
        server.deliver(list(11, 2), daysAgo(2));
        owner.send("norte", "HAT,12,5");

        assertThat(owner.expect(0, "suppliers test norte").out()).contains("Nothing is new");
        assertThat(owner.expect(0, "refresh norte").out()).contains("No new list from " + SENDER);
    }

    @Test
    void listsAreTakenInTheOrderOfTheirArrival() {
        hasHadAList();
        lote.clock.advance(Duration.ofDays(3));
        server.deliver(list(12, 1), daysAgo(1));
        server.deliver(list(11, 2), daysAgo(2));

        owner.expect(0, "refresh norte");

        assertThat(taken()).containsExactly("precos 10.csv", "precos 11.csv", "precos 12.csv");
        assertThat(owner.shows("HAT")).isEqualTo("24×5");
    }

    @Test
    void anAttachmentIsOneOfItsSuppliersListsAndALookIsNone() {
        hasHadAList();

        Suppliers suppliers = lote.services().suppliers();
        assertThat(suppliers.pages().listCount(suppliers.get("norte"))).isOne();
    }

    @Test
    void anAttachmentIsTakenOnceHoweverItIsCopiedOrRenumbered() throws MessagingException {
        hasHadAList();
        Letter letter = list(11, 0);
        arrives(letter);
        arrives(letter);
        owner.expect(0, "refresh norte");

        server.renumber();
        arrives(letter);
        owner.expect(0, "refresh norte");

        assertThat(taken()).containsExactly("precos 10.csv", "precos 11.csv");
    }

    @Test
    void nothingInTheMailboxChanges() throws IOException, SQLException {
        arrives(list(11, 0));
        List<String> before = server.contents();

        owner.expect(0, "suppliers test norte");
        owner.expect(0, "refresh norte");

        assertThat(server.contents()).isEqualTo(before);
        lote.assertNowhereStored(MailServer.PASSWORD);
    }

    @Test
    void pricesAndStockInOneMessageAreTwoLists() {
        for (int week = 1; week <= 2; week++) {
            arrives(Letter.vouched(SENDER, "Tabela", daysAgo(0))
                    .cluttered()
                    .attach("=?UTF-8?Q?pre=C3=A7os.csv?=", "Code,Cost\nHAT,1" + week + "\nCAP,10\n")
                    .attach("termos.pdf", "%PDF-")
                    .attach("estoque.csv", "Code,Stock\nHAT," + week + "\nCAP,9\n"));

            assertThat(owner.expect(week == 1 ? 1 : 0, "refresh norte").err()).contains("and not read: termos.pdf\n");
            attention().forEach(asking -> owner.run("resume " + asking.id() + " --map stock="));
        }

        assertThat(taken()).containsExactly("preços.csv", "estoque.csv", "preços.csv", "estoque.csv");
        assertThat(owner.shows("HAT")).isEqualTo("24×2");
        assertThat(lote.services().suppliers().get("norte").lists()).hasSize(2);
    }

    @Test
    void theListThatNamesAFileGetsIt() {
        hasHadAList();
        owner.run("suppliers edit norte --list new --partial --mail-file promoção --mail-from " + SENDER);

        for (int cost = 8; cost <= 9; cost++) {
            arrives(Letter.vouched(SENDER, "Ofertas", daysAgo(0))
                    .attach("PROMOCAO.csv", "Code,Cost,Stock\nHAT," + cost + ",5\n"));
            owner.expect(0, "refresh norte");
        }

        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("18×5", "20×5");
    }

    @Test
    void anAttachmentWithOtherColumnsWaitsForTheOwner() {
        hasHadAList();
        arrives(Letter.vouched(SENDER, "Seu pedido", daysAgo(0)).attach("pedido.csv", "SKU,Price,Quantity\nHAT,9,1\n"));

        assertThat(owner.expect(3, "refresh norte").err()).contains("may be an invoice");
        assertThat(owner.shows("HAT")).isEqualTo("20×5");
    }

    @Test
    void aMessageWithNoListIsMentionedOnce() {
        hasHadAList();
        arrives(Letter.vouched(SENDER, "Feriado", daysAgo(0)).cluttered());

        assertThat(owner.expect(0, "refresh norte").err()).contains("“Feriado”");
        assertThat(owner.expect(0, "refresh norte").err()).doesNotContain("Feriado");
    }

    @Test
    void aDamagedAttachmentKeepsNoOtherFromBeingTaken() {
        hasHadAList();
        arrives(new Letter(SENDER, "Tabela", daysAgo(0)).attachDamaged("a.csv"));
        arrives(list(11, 0));

        assertThat(owner.expect(1, "refresh norte").err()).contains("“a.csv” is damaged");
        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void anUnreadableAttachmentStaysUnderAttention() {
        arrives(Letter.vouched(SENDER, "Tabela", daysAgo(0)).attach("precos.rar", "Rar!\u001a"));

        owner.expect(1, "refresh norte");
        owner.expect(0, "refresh norte");
        lote.services().lists().queueDue();

        assertThat(attention()).singleElement().matches(job -> job.file().name().equals("precos.rar"));
    }

    @Test
    void aPdfIsTheListWhereNoSheetIsAttached() {
        owner.run("suppliers edit norte --stock own");
        arrives(Letter.vouched(SENDER, "Tabela", daysAgo(0))
                .cluttered()
                .attach(
                        "tabela.pdf",
                        Pdfs.list("HAT|Hat|11.50", "CAP|Cap|10.00").bytes()));

        owner.expect(0, "refresh norte");

        assertThat(owner.shows("HAT")).isEqualTo("23×2");
    }

    @Test
    void anAttachmentWhoseJobWasPrunedIsNotTakenAgain() {
        hasHadAList();
        lote.tidyAfterDays(60, 60);

        owner.expect(0, "refresh norte");

        assertThat(taken()).containsExactly("precos 10.csv");
    }

    @Test
    void aWrongPasswordIsNamed() {
        lote.environment.put("MAIL_PASSWORD", "another");

        assertThat(owner.expect(1, "refresh norte").err()).contains("refused the password for " + MailServer.ADDRESS);
    }

    @Test
    void aScheduledLookWaitsForTheKeychain() {
        LoginChoices typed = new LoginChoices(MailServer.PASSWORD, null, null, null);
        lote.services()
                .origins()
                .mailboxes()
                .add(new MailForm(MailServer.ADDRESS, null, null, null, null, typed), Map.of());
        lote.quit(); // with no keychain, the password is gone
        long look = lote.services().lists().queueDue().get(0).id();

        lote.work();

        JobStatus waiting = lote.until(look, job -> job.error() != null);
        assertThat(List.of(waiting.state(), waiting.error().code()))
                .containsExactly(JobState.QUEUED, "origin.keychain-locked");
    }

    @Test
    void aMailboxThatIsInUseIsNotRemoved() {
        assertThat(owner.expect(1, "mail remove " + MailServer.ADDRESS).err()).contains("lists of norte");
    }

    @Test
    void aLookThatIsStoppedAtItsEndHasQueuedNothingAndLooksAgain() throws SQLException {
        hasHadAList();
        long look = owner.run("refresh norte");
        lote.sql("UPDATE jobs SET state = 'INTERRUPTED' WHERE id = " + look);
        arrives(list(11, 0));

        lote.resume(look);

        soon().until(() -> owner.shows("HAT").equals("22×5"));
    }
}
