import { configure } from 'arktype/config';

// Compiled, the API's schemas would hold 30 MB more, to save microseconds on requests this small.
// ArkType reads this once, so it must come before any schema is loaded.
configure({ jitless: true });
