import { expose } from "comlink";
import { parentEndpoint } from "./platform.js";
import { Service } from "./service.js";

expose(new Service(), parentEndpoint());
