import { hostPython } from "./host.js";

hostPython(self);
