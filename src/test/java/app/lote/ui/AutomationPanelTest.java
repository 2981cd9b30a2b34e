package app.lote.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AutomationPanelTest {
    @RegisterExtension
    final User user = new User();

    @Test
    void aLimitForArrivingFilesThatIsNoPercentageIsRefused() {
        user.opens();
        user.opensSettings("Automation");
        user.types("intakeMaxChange", "2000000");
        user.pressesButton("saveAutomation");
        user.sees("must be a percentage");
    }

    @Test
    void theLimitForArrivingFilesIsSaved() {
        user.opens();
        user.opensSettings("Automation");

        user.types("intakeMaxChange", "12,5 %");
        user.pressesButton("saveAutomation");

        user.sees("Saved.");
        assertThat(user.lote.services().preferences().get().automation().maxChange())
                .isEqualTo("12.5");
    }
}
