package vm.gc.semispace;

import vm.api.gc.CollectorProvider;
import vm.testkit.gc.CollectorContract;

class SemiSpaceTest extends CollectorContract {
    @Override
    protected CollectorProvider provider() {
        return new SemiSpaceProvider();
    }
}
