package example.markcompact;

import vm.api.gc.CollectorProvider;
import vm.testkit.gc.CollectorContract;

class MarkCompactTest extends CollectorContract {
    @Override
    protected CollectorProvider provider() {
        return new MarkCompactProvider();
    }
}
